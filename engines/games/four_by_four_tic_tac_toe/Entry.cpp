#include "FourByFour.h"
#include "core/GameEntry.h"
#include "search/AlphaBeta.h"
#include "search/OpenLines.h"

namespace gameverse::four_by_four_tic_tac_toe {
namespace {

struct OpenTwos : NoHeuristic {
    static int score(const FourByFour &game, Side side)
    {
        static constexpr LineList lines = linesOn(FourByFour::board, 3);
        static constexpr std::array worth{0, 0, 1, 0};
        return openLinesLead(lines, game.marksOf(side), game.marksOf(opposite(side)), worth);
    }
};

} // namespace

GameEntry entry()
{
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
            {{Level::Standard,
              phrase("FourByFour",
                     "Looks three moves ahead, and likes pairs that have room to become three."),
              chooserFor(bestMoveAtDepth<FourByFour, 3, OpenTwos>)}},
        .start = startOf<FourByFour>,
        .showcase = "b4-b3 d1-d2",
    };
}

} // namespace gameverse::four_by_four_tic_tac_toe
