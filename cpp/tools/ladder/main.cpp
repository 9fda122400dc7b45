// FitLadder: fits the board games' ladders from play. See docs/ladder.md.
#include "catalogue/Catalogue.h"
#include "catalogue/Ladders.h"
#include "core/Text.h"
#include "tools/ladder/LadderFile.h"
#include "tools/ladder/Report.h"
#include "tools/ladder/Tournament.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

using namespace gameverse;
using namespace gameverse::ladder;

struct Arguments {
    std::string journal;
    std::string ladders;
    std::vector<std::string> titles;
    double minutes = 10;
    Effort effort{.games = 2'000};
};

using Subject = std::pair<const GameEntry *, std::string_view>;

/// A game's key stands for all its variants, and the empty title for every ladder.
std::vector<Subject> subjectsCalled(const std::string &title)
{
    std::vector<Subject> subjects;
    for (const GameEntry *game : boardGames()) {
        for (const std::string_view variant : ladderVariantsOf(*game)) {
            if (title.empty() || title == game->key || title == titleOf(*game, variant))
                subjects.emplace_back(game, variant);
        }
    }
    if (subjects.empty())
        throw std::runtime_error("there is no ladder \"" + excerptOf(title)
                                 + "\"; name a board game, such as sus, or a variant, as in go/9");
    return subjects;
}

/// False if a check shows that a ladder misses a requirement.
bool fit(Arguments arguments)
{
    arguments.effort.seconds = 60 * arguments.minutes;
    if (arguments.titles.empty())
        arguments.titles.emplace_back();
    std::vector<Subject> subjects;
    for (const std::string &title : arguments.titles)
        std::ranges::copy(subjectsCalled(title), std::back_inserter(subjects));

    bool holds = true;
    std::cout << tableHeading << '\n';
    for (const auto &[game, variant] : subjects) {
        Journal journal(arguments.journal, *game, variant);
        playTournament(journal, *game, variant, arguments.effort);
        const FittedLadder ladder = ladderFrom(journal, *game, variant);
        writeLadder(ladder, arguments.ladders);
        const Report report = reportOn(ladder, journal.fresh());
        std::cout << report.row << '\n' << std::flush;
        for (const std::string &miss : report.misses)
            std::cerr << "miss: " << titleOf(*game, variant) << ": " << miss << '\n';
        holds = holds && report.misses.empty();
    }
    return holds;
}

void answerMoves(const Subject &subject)
{
    const auto &[game, variant] = subject;
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        Skill skill = 0;
        std::uint64_t seed = 0;
        if (!(words >> skill >> seed) || skill < 0 || skill > fullSkill)
            throw std::runtime_error('"' + excerptOf(line) + "\" lacks a skill and a seed");
        Position position = game->start(variant);
        for (std::string step; words >> step;)
            position = after(position, step);
        std::string move = "-";
        if (moverOf(position.turn())) {
            move = game->chooseAtSkill(position, skill, {Random(seed)});
            position = after(position, move);
        }
        std::cout << move << ' ' << keyOf(position.outcome().result) << '\n' << std::flush;
    }
}

int run(int argc, char **argv)
{
    CLI::App app("Fits the board games' ladders from play.", "FitLadder");
    app.require_subcommand(1);
    Arguments arguments;
    CLI::App *fitting = app.add_subcommand("fit", "Play, place the rungs, check them, and report");
    fitting
        ->add_option("JOURNAL", arguments.journal, "The games so far; a changed engine needs new")
        ->required();
    fitting->add_option("LADDERS", arguments.ladders, "engines/catalogue/Ladders.inc")->required();
    fitting->add_option("GAME", arguments.titles, "Only these, such as sus or go/9");
    fitting
        ->add_option("--minutes", arguments.minutes,
                     "Of processor time for each ladder, counting what the journal has")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    fitting->add_option("--games", arguments.effort.games, "Enough for one step")
        ->check(CLI::PositiveNumber)
        ->capture_default_str();
    fitting->add_option("--jobs", arguments.effort.jobs, "Games at a time")
        ->check(CLI::Range(1, 256))
        ->capture_default_str();
    std::string title;
    app.add_subcommand("move", "Answer each line of SKILL SEED MOVE... with a move and the result")
        ->add_option("GAME", title, "Such as chess")
        ->required();
    CLI11_PARSE(app, argc, argv);

    if (fitting->parsed())
        return fit(arguments) ? 0 : 1;
    answerMoves(subjectsCalled(title).front());
    return 0;
}

} // namespace

int main(int argc, char **argv)
{
    try {
        return run(argc, argv);
    } catch (const std::exception &error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
