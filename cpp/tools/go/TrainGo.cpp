// Trains Go's priors by self-play, and plays one version of the engine against another.
#include "games/go/Point.h"
#include "tools/go/Bout.h"
#include "tools/go/Generations.h"

#include <CLI/CLI.hpp>

#include <cmath>
#include <iostream>

namespace {

using namespace gameverse::go;
using namespace gameverse::go::training;

void play(Bout bout)
{
    if (bout.defender.empty())
        bout.defender = bout.challenger;
    for (const auto &[pairing, wins] : standingsAfter(bout)) {
        const double score = static_cast<double>(wins) / bout.games;
        const double margin = 1.96 * std::sqrt(score * (1 - score) / bout.games);
        std::cout << pairing << ": " << wins << '-' << bout.games - wins << " ("
                  << std::lround(100 * score) << "% +- " << std::lround(100 * margin) << "%)\n";
    }
}

} // namespace

int main(int argc, char **argv)
{
    CLI::App app("Trains and compares Go engines. A run that is stopped can be started again.");
    app.require_subcommand(1);
    const CLI::Range count(1, 1'000'000);
    const CLI::Range threads(1, 256);

    Training training;
    CLI::App *learn = app.add_subcommand("learn", "Plays and fits one generation after another");
    learn->add_option("FOLDER", training.folder, "Gets each generation's games and weights")
        ->required();
    learn->add_option("GENERATIONS", training.generations, "The last one")
        ->required()
        ->check(count);
    learn->add_option("--threads", training.threads)->check(threads);
    learn->add_option("--haste", training.haste, "Divides the playouts and games")->check(count);
    learn->callback([&] { train(training, std::cout); });

    Bout bout;
    CLI::App *match = app.add_subcommand("match", "Prints the first player's wins and losses");
    match->add_option("JOURNAL", bout.journal, "The results so far; use a new one for a new build")
        ->required();
    match
        ->add_option("A", bout.challenger,
                     "random, skill=N, or such as playouts=500,weights=FILE,keepsTree=1,hunch=0.3")
        ->required();
    match->add_option(
        "B", bout.defender,
        "The other player. Without one, A has pairs of values to compare, such as hunch=0.1:0.3");
    match->add_option("--size", bout.size)->check(CLI::Range(smallestSize, largestSize));
    match->add_option("--games", bout.games)->check(count);
    match->add_option("--threads", bout.threads)->check(threads);
    match->callback([&] { play(bout); });

    try {
        CLI11_PARSE(app, argc, argv);
        return 0;
    } catch (const std::exception &error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
