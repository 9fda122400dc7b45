// What Subwords costs: when the program starts, when it is first played, and for each root.
#include "catalogue/Catalogue.h"
#include "games/subwords/Dictionary.h"

#include <benchmark/benchmark.h>

using namespace gameverse;

namespace {

/// This is all that a start does for any game.
void makeTheCatalogue(benchmark::State &state)
{
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(catalogue().size());
}

void indexTheWords(benchmark::State &state)
{
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(subwords::isBarred("planet"));
}

void listOneRoot(benchmark::State &state)
{
    Random random(1);
    std::vector<std::string_view> roots(1000);
    std::ranges::generate(roots, [&] { return subwords::chooseRoot(random); });
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(subwords::subwordsOf(random.among(roots)));
}

void chooseOneRoot(benchmark::State &state)
{
    Random random(1);
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(subwords::chooseRoot(random));
}

} // namespace

// The first two happen once in a program's life.
BENCHMARK(makeTheCatalogue)->Iterations(1);
BENCHMARK(indexTheWords)->Iterations(1);
BENCHMARK(listOneRoot);
BENCHMARK(chooseOneRoot);
BENCHMARK_MAIN();
