#include "core/GameEntry.h"
#include "games/misere_tic_tac_toe/Misere.h"
#include "search/DeepeningAnalyser.h"
#include "search/Dials.h"

namespace gameverse::misere_tic_tac_toe {

GameEntry entry()
{
    const Adviser perfect = exhaustiveAdviser<Misere>();
    return {
        .key = "misere_tic_tac_toe",
        .name = phrase("Misere", "Misere Tic-Tac-Toe"),
        .summary = phrase("Misere", "Three in a line loses."),
        .boardLabel = boardOfSize(3, 3),
        .rules = {phrase("Misere", "X starts. Take turns marking an empty cell."),
                  phrase("Misere",
                         "If three of your own marks fill a row, column or diagonal, you lose. A "
                         "full board without that is a draw.")},
        .opponents = {easyAt(160),
                      mediumAt(640),
                      hardOpponent(playsPerfectly(), perfect),
                      {Level::Standard,
                       phrase("Misere", "Looks ahead to the end of the game and never loses."),
                       chooserFor(bestMoveAtDepth<Misere, 9>)}},
        .chooseAtSkill = dialToPerfection<Misere>(4, perfect),
        .analyse = deepeningAnalyser<Misere>(),
        .bestPlay = bestPlayDraws(),
        .traits = {.mostSteps = 9},
        .start = startOf<Misere>,
        .showcase = "b2 b3 b1 a1 a3",
    };
}

} // namespace gameverse::misere_tic_tac_toe
