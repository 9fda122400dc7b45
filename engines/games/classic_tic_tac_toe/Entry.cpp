#include "core/GameEntry.h"
#include "core/ThreeInALine.h"
#include "search/DeepeningAnalyser.h"
#include "search/Dials.h"

namespace gameverse::classic_tic_tac_toe {

GameEntry entry()
{
    const Adviser perfect = exhaustiveAdviser<ThreeInALine>();
    return {
        .key = "classic_tic_tac_toe",
        .name = phrase("Classic", "Classic Tic-Tac-Toe"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("Classic", "noughts and crosses, xo, three in a row"),
        .summary = phrase("Classic", "Get three in a line."),
        .boardLabel = boardOfSize(3, 3),
        .rules = {phrase("Classic", "X opens every round. Take turns marking an empty cell."),
                  phrase("Classic",
                         "Three of your marks in a row, column or diagonal win the round. A full "
                         "board without that is a draw."),
                  phrase("Classic",
                         "Best of 3 takes two round wins and Best of 5 takes three. Drawn rounds "
                         "are counted apart.")},
        .formats = {MatchFormat::Single, MatchFormat::BestOf3, MatchFormat::BestOf5},
        .opponents = {easyAt(220), mediumAt(750), hardOpponent(playsPerfectly(), perfect)},
        .chooseAtSkill = dialToPerfection<ThreeInALine>(4, perfect),
        .analyse = deepeningAnalyser<ThreeInALine>(),
        .bestPlay = bestPlayDraws(),
        .traits = {.mostSteps = 9},
        .start = startOf<ThreeInALine>,
        .showcase = "b2 c3 a3 c2 c1",
    };
}

} // namespace gameverse::classic_tic_tac_toe
