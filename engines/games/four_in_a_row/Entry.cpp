#include "core/GameEntry.h"
#include "games/four_in_a_row/FourInARow.h"
#include "games/four_in_a_row/Hard.h"
#include "games/four_in_a_row/OpenFours.h"
#include "games/four_in_a_row/Standard.h"
#include "search/Levels.h"

namespace gameverse::four_in_a_row {

GameEntry entry()
{
    return {
        .key = "four_in_a_row",
        .name = phrase("FourInARow", "Four-in-a-Row"),
        .summary = phrase("FourInARow", "Drop discs, line up four."),
        .boardLabel = boardOfSize(FourInARow::columns, FourInARow::rows),
        .rules = {phrase("FourInARow",
                         "X starts. Take turns choosing a column: your disc falls to its lowest "
                         "empty place."),
                  phrase("FourInARow",
                         "Four or more of your discs side by side in a row, column or diagonal "
                         "win. A full frame without that is a draw.")},
        .sides = sidesNamedAfter(discs),
        .opponents = {easyOpponent<FourInARow>(),
                      mediumOpponent<FourInARow, 3, OpenFours, 8>(),
                      hardOpponent(playsPerfectly(), adviserFor<FourInARow>(analyse)),
                      {Level::Standard,
                       phrase(
                           "FourInARow",
                           "Opens in the centre, sees wins and double threats for both sides, and "
                           "otherwise looks up to eight moves ahead. Strong, but not perfect."),
                       chooserFor(standardMove)}},
        .bestPlay = bestPlayWinsForFirst(),
        .traits = {.mostSteps = FourInARow::columns * FourInARow::rows},
        .start = startOf<FourInARow>,
        .showcase = "44533246552",
        .makeScorer = makeScorer,
    };
}

} // namespace gameverse::four_in_a_row
