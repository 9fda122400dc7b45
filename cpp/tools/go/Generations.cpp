#include "tools/go/Generations.h"

#include "tools/go/Fit.h"
#include "tools/go/SelfPlay.h"

#include <iomanip>
#include <ostream>

namespace gameverse::go::training {
namespace {

constexpr int epochs = 8;
/// One in so many of a generation's games is left out of its own fit, to grade it.
constexpr int gradedEvery = 8;

std::filesystem::path fileOf(const Training &training, int generation, const char *ending)
{
    return training.folder / (std::to_string(generation) + ending);
}

/// The small boards come first. Their games cost less, and the search judges them better.
SelfPlay planOf(int generation, int haste)
{
    const auto share = [&](int count) { return (std::max(count, 0) + haste - 1) / haste; };
    return {.games = {{9, share(20 + 4 * generation)},
                      {13, share(2 * (generation - 1))},
                      {19, share((generation - 4) / 2)}},
            .playouts = share(std::min(300 + 200 * generation, 3000)),
            .seed = static_cast<std::uint64_t>(generation)};
}

/// The first third of the generations played too badly to learn from.
Weights fitted(const Training &training, int generation, const Weights &before, std::ostream &log)
{
    std::vector<Lesson> studied;
    std::vector<Lesson> graded;
    for (int source = generation / 3 + 1; source <= generation; ++source) {
        for (const auto &[id, plies] : readRecords(fileOf(training, source, ".games"))) {
            const bool grades = source == generation && id.number % gradedEvery == 1;
            std::ranges::move(lessonsOf(id, plies), std::back_inserter(grades ? graded : studied));
        }
    }
    const Weights weights = fit(studied, epochs);
    const Grade old = gradeOf(Priors(before), graded);
    const Grade fresh = gradeOf(Priors(weights), graded);
    log << std::fixed << std::setprecision(2) << "generation " << generation << ": "
        << studied.size() << " positions; on " << graded.size() << " others, " << old.bits << " to "
        << fresh.bits << " bits, and " << old.matches << " to " << fresh.matches << " of the moves"
        << std::endl;
    return weights;
}

} // namespace

void train(const Training &training, std::ostream &log)
{
    std::filesystem::create_directories(training.folder);
    Weights weights{};
    for (int generation = 1; generation <= training.generations; ++generation) {
        const std::filesystem::path result = fileOf(training, generation, ".weights");
        if (!std::filesystem::exists(result)) {
            playGames(planOf(generation, training.haste), Priors(weights),
                      fileOf(training, generation, ".games"), training.threads);
            writeWords(result, fitted(training, generation, weights, log));
        }
        weights = readWeights(result);
    }
}

} // namespace gameverse::go::training
