#include "core/GameEntry.h"
#include "games/diamond/Diamond.h"
#include "search/DeepeningAnalyser.h"
#include "search/Dials.h"
#include "search/OpenLines.h"
#include "search/Preferences.h"

namespace gameverse::diamond {
namespace {

constexpr std::uint64_t hardsPositions = 1'600'000;

/// Longer runs count for more, up to the four that a win can use.
int worthOfRuns(CellSet marks)
{
    int worth = 0;
    for (const Direction direction : lineDirections) {
        for (const int length : {2, 3, 4})
            worth += length * exactRuns(marks, direction, length).size();
    }
    return worth;
}

Cell standardMove(const Diamond &game, SearchContext & /*thinking*/)
{
    const CellSet open = game.legalMoves();
    const auto winningCells = [&](Side side) {
        return open.where(
            [&](Cell cell) { return !winningRuns(game.marksOf(side).with(cell)).empty(); });
    };
    const CellSet lengthening = bestRated(
        open, [&](Cell cell) { return worthOfRuns(game.marksOf(game.mover()).with(cell)); });
    const CellSet wanted = firstAvailable(
        open, {winningCells(game.mover()), winningCells(opposite(game.mover())), lengthening});
    return bestRated(wanted, [](Cell cell) { return -stepsFromCentre(cell); }).first();
}

/// Room for a four is the scarcer of the two needs.
struct OpenRuns : NoHeuristic {
    static int score(const Diamond &game, Side side)
    {
        return openLinesLead(game, side, std::array{0, 2, 6, 16, 48})
            + openLinesLead(game, side, std::array{0, 1, 3, 6});
    }

    static int latitude(const Diamond &game) { return game.takenCells().size() < 4 ? 12 : 0; }
};

} // namespace

GameEntry entry()
{
    return {
        .key = "diamond",
        .name = phrase("Diamond", "Diamond"),
        .summary = phrase("Diamond", "Make a three and a four."),
        .boardLabel = phrase("Diamond", "25 cells"),
        .rules =
            {phrase("Diamond", "X starts. Take turns marking an empty cell of the diamond."),
             phrase("Diamond",
                    "To win you need two unbroken lines at once, running in different directions: "
                    "one of exactly three marks and one of exactly four. They may share a cell."),
             phrase("Diamond",
                    "A line of five or more is neither. A full board with no winner is a draw.")},
        .opponents = {easyAt(80),
                      mediumAt(320),
                      hardOpponent(searchesDeeply(),
                                   deepAdviser<Diamond, HashedByMarks<OpenRuns>>(hardsPositions)),
                      {Level::Standard,
                       phrase("Diamond",
                              "Wins or blocks when it can. Otherwise it lengthens its own lines, "
                              "near the centre first."),
                       chooserFor(standardMove)}},
        .chooseAtSkill = deepeningDial<Diamond, HashedByMarks<OpenRuns>>(hardsPositions),
        .analyse = deepeningAnalyser<Diamond, HashedByMarks<OpenRuns>>(60),
        .traits = {.mostSteps = 25},
        .start = startOf<Diamond>,
        .showcase = "d4 e4 d5 d3 c4 e3 d6 c5 b4 e5",
    };
}

} // namespace gameverse::diamond
