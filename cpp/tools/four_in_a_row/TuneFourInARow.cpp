// Prints the numbers of Ordering.h. See docs/engines/four-in-a-row.md.
#include "tools/four_in_a_row/Tuner.h"

#include <CLI/CLI.hpp>

#include <filesystem>
#include <fstream>
#include <iostream>

namespace {

using namespace gameverse::four_in_a_row;

constexpr int positionsInRound = 400;
constexpr int positionsInTest = 1500;

void save(const Tuner &tuner, const std::string &path)
{
    if (!(std::ofstream(path + ".new") << tuner << '\n' << std::flush))
        throw std::runtime_error(path + " cannot be written");
    std::filesystem::rename(path + ".new", path);
}

void tune(const std::string &path, int rounds, int threads)
{
    Tuner tuner;
    if (std::ifstream earlier(path); earlier && !(earlier >> tuner))
        throw std::runtime_error(path + " is not a tuner's state");
    while (tuner.rounds() < rounds) {
        tuner.runRound(positionsInRound, threads);
        save(tuner, path);
    }
    for (const auto &side : tuner.ordering()) {
        for (std::size_t trait = 0; trait < side.size(); ++trait)
            std::cout << (trait == 0 ? "{" : ", ") << side[trait];
        std::cout << "}\n";
    }
    std::cout << "Mean positions searched: "
              << meanCostOf(tuner.ordering(), positionsInTest, threads) << " with these, and "
              << meanCostOf(tunedOrdering, positionsInTest, threads) << " with the built-in ones\n";
}

} // namespace

int main(int argc, char **argv)
{
    try {
        CLI::App app("Tunes the move ordering of the Four-in-a-Row solver. It can be stopped and "
                     "started again.");
        std::string path;
        int rounds = 40;
        int threads = 1;
        app.add_option("STATE", path, "Where the work done so far is kept")->required();
        app.add_option("--rounds", rounds, "How many in all")
            ->check(CLI::Range(0, 1'000'000))
            ->capture_default_str();
        app.add_option("--threads", threads)->check(CLI::Range(1, 256))->capture_default_str();
        CLI11_PARSE(app, argc, argv);
        tune(path, rounds, threads);
        return 0;
    } catch (const std::exception &error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
