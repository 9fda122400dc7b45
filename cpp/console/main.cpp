#include "console/Analyse.h"
#include "console/Collection.h"
#include "console/Commands.h"
#include "console/Convert.h"
#include "console/Gtp.h"
#include "console/Import.h"
#include "console/Pack.h"
#include "console/ReviewCommand.h"
#include "console/TimedPlayer.h"
#include "console/Uci.h"
#include "console/Utf8Console.h"
#include "core/Text.h"
#include "match/Duel.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <random>

namespace {

using namespace gameverse;
using namespace gameverse::console;

enum ExitStatus : int { Done = 0, Refused = 1, WrongUsage = 2 };

struct Arguments {
    PositionRequest request;
    AnalyseOptions analysis;
    bool readsLines = false;
    bool ignoresBook = false;
    int depth = 0;
    int games = 100;
    std::string word;
    std::string path;
    std::string encoding;
    std::string outputPath;
    std::string level;
    std::string defenderLevel;
    std::uint64_t seed = 1;
    std::uint64_t haste = 1;
    int moveTime = 0; ///< In milliseconds.
};

/// CLI11 alone would read "010" as octal, and wrap "-1" around to a large number.
template <class Number>
CLI::Validator wholeNumberFrom(Number least, Number most = std::numeric_limits<Number>::max())
{
    return {[least, most](std::string &text) -> std::string {
                const auto number = wholeNumber<Number>(text);
                if (!number || *number < least || *number > most) {
                    return '"' + excerptOf(text) + "\" is not a whole number from "
                        + std::to_string(least) + " to " + std::to_string(most);
                }
                text = std::to_string(*number);
                return {};
            },
            ""};
}

CLI::App *addGameCommand(CLI::App &app, const char *name, const char *description,
                         Arguments &arguments)
{
    CLI::App *command = app.add_subcommand(name, description);
    command->add_option("GAME", arguments.request.gameKey, "A key from the list command")
        ->required();
    command->add_option("--variant", arguments.request.variant, "One of the game's variants");
    return command;
}

CLI::Option *addMoves(CLI::App *command, Arguments &arguments)
{
    command->add_option("--fen", arguments.request.fen,
                        "The start position, in a game that has FEN");
    for (const char *key : {option::handicap, option::komi}) {
        command->add_option_function<std::string>(
            std::string("--") + key,
            [&arguments, key](const std::string &value) { arguments.request.options[key] = value; },
            std::string("The ") + key + ", in Go");
    }
    return command->add_option("MOVE", arguments.request.moves, "The moves played so far");
}

void addMovesOrLines(CLI::App *command, Arguments &arguments)
{
    command
        ->add_flag("--stdin", arguments.readsLines,
                   "Read one list of moves a line, and answer each")
        ->excludes(addMoves(command, arguments));
}

void addSeedAndHaste(CLI::App *command, Arguments &arguments)
{
    command
        ->add_option("--haste", arguments.haste,
                     "Divides the opponents' budgets in draughts, chess and Go")
        ->transform(wholeNumberFrom<std::uint64_t>(1))
        ->capture_default_str();
    command->add_option("--seed", arguments.seed, "One seed gives one result on every computer")
        ->transform(wholeNumberFrom<std::uint64_t>(0))
        ->capture_default_str();
}

void addAnalyseCommand(CLI::App &app, Arguments &arguments)
{
    CLI::App *command = addGameCommand(
        app, "analyse", "Print the best lines, deeper and deeper, until stopped", arguments);
    addMoves(command, arguments);
    AnalyseOptions &options = arguments.analysis;
    command->add_option("--lines", options.lines, "How many of the best moves to follow")
        ->transform(wholeNumberFrom(1))
        ->capture_default_str();
    command->add_option("--threads", options.threads, "One for each core, unless you say otherwise")
        ->transform(wholeNumberFrom(1, mostThreads));
    command->add_option("--depth", options.depth, "Stop at the first report that is so deep")
        ->transform(wholeNumberFrom(1));
    command->add_option("--positions", options.positions, "Stop at the first report of so many")
        ->transform(wholeNumberFrom<std::uint64_t>(1));
    command->add_option("--movetime", options.milliseconds, "Stop after so many milliseconds")
        ->transform(wholeNumberFrom(1));
}

CLI::App *addFileCommand(CLI::App &app, const char *name, const char *description,
                         const char *fileName, Arguments &arguments)
{
    CLI::App *command = app.add_subcommand(name, description);
    command->add_option(fileName, arguments.path, "The file to read")->required();
    command->add_option("--encoding", arguments.encoding,
                        "Its encoding, by a name that iconv knows, such as Windows-1251");
    return command;
}

void describeCommands(CLI::App &app, Arguments &arguments)
{
    app.set_version_flag("--version", "GameVerseArena " GAMEVERSE_VERSION);
    app.require_subcommand(0, 1);
    app.add_subcommand("list", "Print each game's key, name, variants and levels");
    addGameCommand(app, "ladder", "Print each rung's key and rating, weakest first", arguments)
        ->footer("Chess's ratings are tied to Stockfish's UCI_Elo. The others are on our own "
                 "scale, where a random mover has 400.");
    addGameCommand(app, "puzzles", "Print each puzzle's rating, start, moves and solution",
                   arguments);

    addMovesOrLines(addGameCommand(app, "state", "Print a position as JSON", arguments), arguments);

    CLI::App *perft = addGameCommand(app, "perft", "Count the sequences of DEPTH steps", arguments);
    perft->add_option("DEPTH", arguments.depth, "How many steps")
        ->required()
        ->transform(wholeNumberFrom(0));
    addMoves(perft, arguments);

    CLI::App *move = addGameCommand(app, "move", "Print an opponent's move", arguments);
    move->add_option("--level", arguments.level, "A level, a rung from ladder, or random")
        ->required();
    addMovesOrLines(move, arguments);
    addSeedAndHaste(move, arguments);
    move->add_option("--movetime", arguments.moveTime,
                     "Milliseconds for each move; Master thinks for all of them")
        ->transform(wholeNumberFrom(1))
        ->excludes("--haste");

    CLI::App *solve = addGameCommand(
        app, "solve", "Print win, draw, loss or unknown, for the mover with best play", arguments);
    addMovesOrLines(solve, arguments);
    solve->add_flag("--no-book", arguments.ignoresBook, "Search without the opening book");
    addAnalyseCommand(app, arguments);

    CLI::App *duel =
        addGameCommand(app, "duel", "Print A's wins, draws and losses against B", arguments);
    duel->add_option("A", arguments.level, "A level, a rung, or random")->required();
    duel->add_option("B", arguments.defenderLevel, "A level, a rung, or random")->required();
    duel->add_option("--games", arguments.games, "How many games")
        ->transform(wholeNumberFrom(1))
        ->capture_default_str();
    addSeedAndHaste(duel, arguments);

    app.add_subcommand("subwords", "Print every playable word in WORD")
        ->add_option("WORD", arguments.word, "The root")
        ->required();
    addFileCommand(app, "import", "Print a line for each game in a PGN, PDN or SGF file", "FILE",
                   arguments);
    addFileCommand(app, "convert", "Write a PGN, PDN or SGF file again in standard form", "IN",
                   arguments)
        ->add_option("OUT", arguments.outputPath, "The file to write, or - for standard output")
        ->required();
    addFileCommand(app, "review", "Print how good each move of a file's first game was", "FILE",
                   arguments);
    addFileCommand(app, "pack", "Print a line for each question in a Trivia pack", "FILE",
                   arguments);
    app.add_subcommand("uci", "Be a chess engine that speaks UCI");
    app.add_subcommand("gtp", "Be a Go engine that speaks GTP");
}

ExitStatus printAnswers(const Arguments &arguments, const Answer &answer)
{
    const Position position = arguments.request.position();
    if (arguments.readsLines)
        return answerEachLine(position, answer, std::cin, std::cout) == 0 ? Done : Refused;
    std::cout << answer(position) << '\n';
    return Done;
}

ExitStatus runCommand(const CLI::App &app, const Arguments &arguments)
{
    const PositionRequest &request = arguments.request;
    const auto player = [&](const std::string &level) {
        return arguments.moveTime > 0
            ? timedPlayer(request, level, std::chrono::milliseconds(arguments.moveTime))
            : hastened(request.player(level), arguments.haste);
    };
    const GameSource games{arguments.path, arguments.encoding};
    const auto statusOf = [](bool isGood) { return isGood ? Done : Refused; };
    if (app.got_subcommand("import"))
        return statusOf(importGames(games, std::cout, std::cerr));
    if (app.got_subcommand("convert"))
        return statusOf(convertGames(games, arguments.outputPath, std::cout, std::cerr));
    if (app.got_subcommand("review"))
        return statusOf(printReview(games, std::cout, std::cerr));
    if (app.got_subcommand("pack"))
        return statusOf(printPack(arguments.path, arguments.encoding, std::cout, std::cerr));
    if (app.got_subcommand("state"))
        return printAnswers(arguments, stateAsJson);
    if (app.got_subcommand("move"))
        return printAnswers(arguments, movesChosenBy(player(arguments.level), arguments.seed));
    if (app.got_subcommand("solve"))
        return printAnswers(
            arguments,
            solutionsOf(request.game(), arguments.ignoresBook ? Book::Ignore : Book::Use));

    if (app.got_subcommand("list")) {
        listGames(std::cout);
    } else if (app.got_subcommand("ladder")) {
        listRungs(request, std::cout);
    } else if (app.got_subcommand("puzzles")) {
        listPuzzles(request, std::cout);
    } else if (app.got_subcommand("subwords")) {
        listSubwords(arguments.word, std::cout);
    } else if (app.got_subcommand("uci")) {
        speakUci(std::cin, std::cout);
    } else if (app.got_subcommand("gtp")) {
        speakGtp(std::cin, std::cout);
    } else if (app.got_subcommand("analyse")) {
        printAnalysis(request.game(), request.position(), arguments.analysis, std::cout);
    } else if (app.got_subcommand("perft")) {
        std::cout << request.positionToCountFrom().perft(arguments.depth) << '\n';
    } else if (app.got_subcommand("duel")) {
        const DuelScore score =
            fight({&request.game(), request.variantKey(), player(arguments.level),
                   player(arguments.defenderLevel), arguments.games, arguments.seed});
        std::cout << score.wins << ' ' << score.draws << ' ' << score.losses << '\n';
    } else {
        runCollection({std::cin, std::cout}, std::random_device()());
    }
    return Done;
}

ExitStatus run(int argc, char **argv)
{
    CLI::App app(
        "Board and word games at the console. With no command, it opens the menu of games.",
        "GameVerseArena");
    Arguments arguments;
    describeCommands(app, arguments);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? Done : WrongUsage;
    }
    const ExitStatus status = runCommand(app, arguments);
    if (!std::cout.flush())
        throw std::runtime_error("standard output could not be written");
    return status;
}

} // namespace

int main(int argc, char **argv)
{
    [[maybe_unused]] const gameverse::console::Utf8Console console;
    try {
        return run(argc, argv);
    } catch (const std::exception &error) {
        std::cerr << "error: " << error.what() << '\n';
        return Refused;
    }
}
