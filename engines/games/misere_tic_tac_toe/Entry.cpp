#include "core/GameEntry.h"
#include "games/misere_tic_tac_toe/Misere.h"
#include "search/Levels.h"

namespace gameverse::misere_tic_tac_toe {

GameEntry entry()
{
    return {
        .key = "misere_tic_tac_toe",
        .name = phrase("Misere", "Misere Tic-Tac-Toe"),
        .summary = phrase("Misere", "Three in a line loses."),
        .boardLabel = boardOfSize(3, 3),
        .rules = {phrase("Misere", "X starts. Take turns marking an empty cell."),
                  phrase("Misere",
                         "If three of your own marks fill a row, column or diagonal, you lose. A "
                         "full board without that is a draw.")},
        .opponents = {easyOpponent<Misere>(),
                      mediumOpponent<Misere, 3>(),
                      hardOpponent(playsPerfectly(), exhaustiveAdviser<Misere>()),
                      {Level::Standard,
                       phrase("Misere", "Looks ahead to the end of the game and never loses."),
                       chooserFor(bestMoveAtDepth<Misere, 9>)}},
        .bestPlay = bestPlayDraws(),
        .traits = {.mostSteps = 9},
        .start = startOf<Misere>,
        .showcase = "b2 b3 b1 a1 a3",
    };
}

} // namespace gameverse::misere_tic_tac_toe
