#include "core/GameEntry.h"
#include "games/five_by_five_tic_tac_toe/FiveByFive.h"
#include "search/DeepeningAnalyser.h"
#include "search/Dials.h"
#include "search/OpenLines.h"
#include "search/Preferences.h"

namespace gameverse::five_by_five_tic_tac_toe {
namespace {

constexpr std::uint64_t hardsPositions = 3'500'000;

Cell standardMove(const FiveByFive &game, SearchContext & /*thinking*/)
{
    constexpr CellSet centre{{2, 2}};
    constexpr CellSet corners{{0, 0}, {4, 0}, {0, 4}, {4, 4}};
    const CellSet open = game.legalMoves();
    const auto newThrees = [&](Side side) {
        return cellsCompletingRun(game.marksOf(side), open, 3);
    };
    return firstAvailable(
               open, {newThrees(game.mover()), newThrees(opposite(game.mover())), centre, corners})
        .first();
}

struct OpenThrees : NoHeuristic {
    static int score(const FiveByFive &game, Side side)
    {
        return openLinesLead(game, side, std::array{0, 1, 4, 12});
    }

    static int latitude(const FiveByFive &game) { return game.takenCells().size() < 4 ? 9 : 0; }
};

} // namespace

GameEntry entry()
{
    return {
        .key = "five_by_five_tic_tac_toe",
        .name = phrase("FiveByFive", "5x5 Tic-Tac-Toe"),
        .summary = phrase("FiveByFive", "Collect the most threes."),
        .boardLabel = boardOfSize(5, 5),
        .rules = {phrase("FiveByFive",
                         "X starts. Take turns marking an empty cell until each of you has twelve "
                         "marks and one cell is left."),
                  phrase("FiveByFive",
                         "Any three of your marks side by side in a row, column or diagonal are "
                         "worth a point. Threes may overlap, so four in a line are worth two."),
                  phrase("FiveByFive", "The higher score wins.")},
        .opponents = {easyAt(100),
                      mediumAt(350),
                      hardOpponent(
                          searchesDeeply(),
                          deepAdviser<FiveByFive, HashedByMarks<OpenThrees>>(hardsPositions)),
                      {Level::Standard,
                       phrase("FiveByFive",
                              "Makes a new three if it can, or else stops one of yours. Otherwise "
                              "it takes the centre, a corner or the first free cell."),
                       chooserFor(standardMove)}},
        .chooseAtSkill = deepeningDial<FiveByFive, HashedByMarks<OpenThrees>>(hardsPositions),
        .analyse = deepeningAnalyser<FiveByFive, HashedByMarks<OpenThrees>>(16),
        .traits = {.countsPoints = true, .mostSteps = 24},
        .start = startOf<FiveByFive>,
        .showcase = "c3 c4 b4 b3 a5 d5 d3 a3 b1 c2",
    };
}

} // namespace gameverse::five_by_five_tic_tac_toe
