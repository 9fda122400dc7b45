// Makes and checks Four-in-a-Row's opening book. See docs/engines/four-in-a-row.md.
#include "tools/four_in_a_row/BookCheck.h"
#include "tools/four_in_a_row/BookMaker.h"
#include "tools/four_in_a_row/Openings.h"
#include "tools/support/WordFile.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

using namespace gameverse;
using namespace gameverse::four_in_a_row;

/// The positions with more would not fit in memory.
constexpr int mostDiscsListed = 14;

struct Arguments {
    std::string journal;
    std::string book;
    int discs = 0;
    int threads = 1;
    unsigned megabytes = 4096;
    double percent = 100;
    int allUpTo = 8;
    int sampledUpTo = 16;
    std::size_t sample = 1000;
    std::uint64_t seed = 1;
};

void describeCommands(CLI::App &app, Arguments &arguments)
{
    app.require_subcommand(1);
    app.option_defaults()->always_capture_default();
    CLI::App *solve = app.add_subcommand("solve", "Solve every position with up to DISCS discs");
    CLI::App *sift = app.add_subcommand("sift", "Look for the slow positions with DISCS discs");
    CLI::App *write = app.add_subcommand("write", "Write the book from what has been found");
    CLI::App *check =
        app.add_subcommand("check", "Print what positions cost with the built-in book");
    for (CLI::App *command : {solve, sift, write})
        command->add_option("JOURNAL", arguments.journal, "The work done so far")->required();
    for (CLI::App *command : {solve, sift})
        command->add_option("DISCS", arguments.discs)
            ->required()
            ->check(CLI::Range(0, mostDiscsListed));
    for (CLI::App *command : {solve, sift, check})
        command->add_option("--threads", arguments.threads)->check(CLI::Range(1, 256));
    solve->add_option("--megabytes", arguments.megabytes, "Of all the threads' tables")
        ->check(CLI::Range(1, 1 << 20));
    sift->add_option("--percent", arguments.percent, "Solve only so many, which look slowest")
        ->check(CLI::Range(0.001, 100.0));
    write->get_option("JOURNAL")->check(CLI::ExistingFile);
    write->add_option("BOOK", arguments.book, "The book.weights to write")->required();
    check->add_option("--all", arguments.allUpTo, "Try every position with up to so many discs")
        ->check(CLI::Range(0, mostDiscsListed));
    check->add_option("--sampled", arguments.sampledUpTo, "Try a sample with up to so many")
        ->check(CLI::Range(0, 30));
    check->add_option("--sample", arguments.sample, "Its size, for each number of discs")
        ->check(CLI::Range(1, 100'000'000));
    check->add_option("--seed", arguments.seed);
}

void writeBook(const std::string &path, const std::vector<std::uint16_t> &numbers)
{
    if (numbers.empty())
        throw std::runtime_error("the journal has no position for the book");
    writeWords(path, numbers);
    std::cout << OpeningBook(numbers).size() << " positions\n";
}

void printSifted(const Journal &journal, int discs)
{
    std::vector<std::uint64_t> costs;
    for (const auto &[key, finding] : journal.findings()) {
        if (finding.cost > 0 && Bitboard::withKey(key).discs() == discs)
            costs.push_back(finding.cost);
    }
    std::cout << discs << " discs: " << costs.size() << " measured";
    for (std::uint64_t least = bookThreshold; least <= 8 * bookThreshold; least *= 2) {
        std::cout << ", " << std::ranges::count_if(costs, [=](auto cost) { return cost > least; })
                  << " over " << least;
    }
    std::cout << '\n';
}

void printCosts(const Arguments &arguments)
{
    std::cout << "discs\ttried\tmean\tworst\tseconds\tmoves\n";
    for (int discs = 0; discs <= std::max(arguments.allUpTo, arguments.sampledUpTo); ++discs) {
        Random random = Random(arguments.seed).branch(static_cast<std::uint64_t>(discs));
        std::vector<Bits> keys(arguments.sample);
        if (discs <= arguments.allUpTo)
            keys = keysWith(discs);
        else
            std::ranges::generate(keys, [&] { return randomPosition(discs, random).key(); });
        const Costs costs = costsOf(keys, OpeningBook::builtIn(), arguments.threads);
        std::cout << discs << '\t' << keys.size() << '\t' << costs.mean << '\t' << costs.worst
                  << '\t' << costs.seconds << '\t' << movesTo(costs.slowest) << '\n'
                  << std::flush;
    }
}

void run(const CLI::App &app, const Arguments &arguments)
{
    if (app.got_subcommand("check")) {
        printCosts(arguments);
        return;
    }
    Journal journal(arguments.journal);
    BookMaker maker(journal, arguments.threads);
    if (app.got_subcommand("solve")) {
        // Each number of discs comes almost free from the one above it.
        for (int discs = arguments.discs; discs >= 0; --discs) {
            maker.solveAll(keysWith(discs), arguments.megabytes);
            std::cout << discs << " discs: solved\n" << std::flush;
        }
    } else if (app.got_subcommand("sift")) {
        maker.sift(keysWith(arguments.discs), arguments.percent / 100,
                   std::to_string(arguments.discs));
        printSifted(journal, arguments.discs);
    } else {
        writeBook(arguments.book, maker.book());
    }
}

} // namespace

int main(int argc, char **argv)
{
    try {
        CLI::App app("Makes Four-in-a-Row's opening book. It can be stopped and started again.");
        Arguments arguments;
        describeCommands(app, arguments);
        CLI11_PARSE(app, argc, argv);
        run(app, arguments);
        return 0;
    } catch (const std::exception &error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
