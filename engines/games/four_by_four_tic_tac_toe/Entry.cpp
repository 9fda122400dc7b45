#include "core/GameEntry.h"
#include "games/four_by_four_tic_tac_toe/FourByFour.h"
#include "games/four_by_four_tic_tac_toe/Symmetry.h"
#include "search/Dials.h"
#include "search/OpenLines.h"
#include "search/RetrogradeAnalyst.h"
#include "search/SolvedAnalyser.h"

namespace gameverse::four_by_four_tic_tac_toe {
namespace {

struct OpenTwos : NoHeuristic {
    static int score(const FourByFour &game, Side side)
    {
        return openLinesLead(game, side, std::array{0, 0, 1, 0});
    }
};

} // namespace

GameEntry entry()
{
    const Adviser perfect = adviserFor<FourByFour>(RetrogradeAnalyst<SlidingRules, foldedKey>({}));
    return {
        .key = "four_by_four_tic_tac_toe",
        .name = phrase("FourByFour", "4x4 Tic-Tac-Toe"),
        .summary = phrase("FourByFour", "Slide three into a line."),
        .boardLabel = boardOfSize(4, 4),
        .rules = {phrase("FourByFour",
                         "Each side begins with four tokens on the top and bottom rows. X starts."),
                  phrase("FourByFour",
                         "On your turn, slide one of your tokens a single step up, down, left or "
                         "right into an empty cell."),
                  phrase("FourByFour",
                         "Three of your tokens side by side in a row, column or diagonal win."),
                  phrase("FourByFour",
                         "It is a draw if the player to move cannot slide, or if the same position "
                         "comes up for the third time.")},
        .opponents =
            {easyAt(200),
             mediumAt(480),
             hardOpponent(playsPerfectly(), perfect),
             {Level::Standard,
              phrase("FourByFour",
                     "Looks three moves ahead, and likes pairs that have room to become three."),
              chooserFor(bestMoveAtDepth<FourByFour, 3, OpenTwos>)}},
        .chooseAtSkill = dialToPerfection<FourByFour, OpenTwos>(4, perfect),
        .analyse = solvedAnalyser(perfect),
        .bestPlay = bestPlayDraws(),
        .start = startOf<FourByFour>,
        .showcase = "b4-b3 d1-d2",
    };
}

} // namespace gameverse::four_by_four_tic_tac_toe
