// Makes draughts' weights and endgame tables. docs/engines/draughts.md has the commands.
#include "games/draughts/EndgameIndex.h"
#include "tools/draughts/EndgamePacker.h"
#include "tools/draughts/Generations.h"
#include "tools/draughts/SelfPlay.h"
#include "tools/draughts/Trainer.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

using namespace gameverse;
using namespace gameverse::draughts;
using Path = std::filesystem::path;

struct Arguments {
    std::string variant;
    std::string weights;
    std::string otherWeights;
    std::string file;
    std::vector<std::string> logs;
    Series series;
    Course course;
    Fitting fitting;
};

void addSeries(CLI::App *command, Series &series)
{
    command->add_option("--games", series.games, "How many games")->check(CLI::PositiveNumber);
    command->add_option("--positions", series.positions, "About so many are searched for a move")
        ->check(CLI::PositiveNumber);
    command->add_option("--seed", series.seed, "Decides the openings");
    command->add_option("--threads", series.threads, "Games at once")->check(CLI::Range(1, 256));
}

void describeCommands(CLI::App &app, Arguments &arguments)
{
    app.option_defaults()->always_capture_default();
    app.require_subcommand(1);
    const auto add = [&](const char *name, const char *description) {
        CLI::App *command = app.add_subcommand(name, description);
        command->add_option("VARIANT", arguments.variant, "The rules")
            ->required()
            ->check(CLI::IsMember({"english", "international"}));
        return command;
    };

    CLI::App *learn = add("learn", "Play and fit in generations, going on from what FOLDER holds");
    learn->add_option("FOLDER", arguments.file, "For the games and the weights")->required();
    learn->add_option("GENERATIONS", arguments.course.generations, "The last to make")
        ->required()
        ->check(CLI::PositiveNumber);
    learn->add_option("--games", arguments.course.firstGames, "In the first generation")
        ->check(CLI::PositiveNumber);
    learn->add_option("--threads", arguments.course.threads, "Games at once")
        ->check(CLI::Range(1, 256));

    CLI::App *play = add("play", "Add games of self-play to a file, until it has enough");
    play->add_option("WEIGHTS", arguments.weights, "To play with")->required();
    play->add_option("GAMES", arguments.file, "The file of games")->required();
    addSeries(play, arguments.series);

    CLI::App *fit = add("fit", "Fit weights to files of games");
    fit->add_option("WEIGHTS", arguments.weights, "The file to write")->required();
    fit->add_option("GAMES", arguments.logs, "The files to learn from")->required();
    fit->add_option("--lambda", arguments.fitting.lambda, "0 learns scores, and 1 results")
        ->check(CLI::Range(0.0, 1.0));
    fit->add_option("--ridge", arguments.fitting.ridge, "Multiplies the penalty on large weights")
        ->check(CLI::NonNegativeNumber);
    fit->add_option("--passes", arguments.fitting.passes, "Over the positions")
        ->check(CLI::PositiveNumber);

    CLI::App *loss = add("loss", "Print how badly weights foretell games; less is better");
    loss->add_option("WEIGHTS", arguments.weights, "To judge")->required();
    loss->add_option("GAMES", arguments.file, "Games that they were not fitted to")->required();

    CLI::App *match = add("match", "Print A's wins, draws and losses against B");
    match->add_option("A", arguments.weights, "A file of weights")->required();
    match->add_option("B", arguments.otherWeights, "Another")->required();
    addSeries(match, arguments.series);

    add("endgames", "Solve the endings, and write their table")
        ->add_option("TABLE", arguments.file, "The file to write")
        ->required();
}

void run(const CLI::App &app, Arguments &arguments)
{
    const Rules &rules = arguments.variant == english.key ? english : international;
    arguments.series.rules = arguments.course.rules = &rules;
    if (app.got_subcommand("learn")) {
        arguments.course.folder = arguments.file;
        learn(arguments.course, std::cout);
    } else if (app.got_subcommand("endgames")) {
        writeWords(arguments.file, packEndgames(solveEndgames(rules, mostTabledPieces)));
    } else if (app.got_subcommand("fit")) {
        const std::vector<Path> logs(arguments.logs.begin(), arguments.logs.end());
        writeWords(arguments.weights, fitWeights(rules, logs, arguments.fitting));
    } else if (const Words weights = readWeights(rules, arguments.weights);
               app.got_subcommand("play")) {
        playAlone(arguments.series, Weights(weights), arguments.file);
    } else if (app.got_subcommand("loss")) {
        std::cout << lossOf(rules, weights, readGames(arguments.file)) << '\n';
    } else {
        const Words others = readWeights(rules, arguments.otherWeights);
        const auto [wins, draws, losses] =
            playMatch(arguments.series, Weights(weights), Weights(others));
        std::cout << wins << ' ' << draws << ' ' << losses << '\n';
    }
}

} // namespace

int main(int argc, char **argv)
{
    CLI::App app("Makes draughts' weights and endgame tables, from the engine's own play.");
    Arguments arguments;
    describeCommands(app, arguments);
    CLI11_PARSE(app, argc, argv);
    try {
        run(app, arguments);
        return 0;
    } catch (const std::exception &error) {
        std::cerr << "error: " << error.what() << '\n';
        return 1;
    }
}
