#include "core/GameEntry.h"
#include "core/ThreeInALine.h"
#include "search/DeepeningAnalyser.h"
#include "search/Dials.h"
#include "search/Preferences.h"

namespace gameverse::pyramid_tic_tac_toe {
namespace {

constexpr CellSet bottomRow = CellSet::rectangle(5, 1);
constexpr CellSet middleRow = CellSet::rectangle(3, 1).shifted(1, 1);
constexpr CellSet pyramid = (bottomRow | middleRow).with({2, 2});
static_assert(linesOn(pyramid, 3).size() == 7);

Cell standardMove(const ThreeInALine &game, SearchContext & /*thinking*/)
{
    return firstAvailable(game.legalMoves(),
                          {game.winningCells(game.mover()),
                           game.winningCells(opposite(game.mover())), bottomRow, middleRow})
        .first();
}

} // namespace

GameEntry entry()
{
    const Adviser perfect = exhaustiveAdviser<ThreeInALine>();
    return {
        .key = "pyramid_tic_tac_toe",
        .name = phrase("Pyramid", "Pyramid Tic-Tac-Toe"),
        .summary = phrase("Pyramid", "Three in a line, on a slope."),
        .boardLabel = phrase("Pyramid", "9 cells"),
        .rules = {phrase("Pyramid",
                         "The board has five cells on the bottom row, three in the middle and one "
                         "on top. X starts. Take turns marking an empty cell."),
                  phrase("Pyramid",
                         "Three of your marks side by side win: along a row, up the middle column "
                         "or up either slope. A full board without that is a draw.")},
        .opponents =
            {easyAt(250),
             mediumAt(490),
             hardOpponent(playsPerfectly(), perfect),
             {Level::Standard,
              phrase(
                  "Pyramid",
                  "Wins or blocks when it can. Otherwise it fills the board from the bottom left."),
              chooserFor(standardMove)}},
        .chooseAtSkill = dialToPerfection<ThreeInALine>(4, perfect),
        .analyse = deepeningAnalyser<ThreeInALine>(),
        .bestPlay = bestPlayWinsForFirst(),
        .traits = {.mostSteps = 9},
        .start = [](std::string_view) { return Position(ThreeInALine(pyramid)); },
        .showcase = "c3 c2 b2 c1 a1",
    };
}

} // namespace gameverse::pyramid_tic_tac_toe
