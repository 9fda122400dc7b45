#include "core/GameEntry.h"
#include "games/four_in_a_row/FourInARow.h"
#include "games/four_in_a_row/Hard.h"
#include "games/four_in_a_row/OpenFours.h"
#include "games/four_in_a_row/Standard.h"
#include "search/Dials.h"

namespace gameverse::four_in_a_row {

GameEntry entry()
{
    const Adviser perfect = adviserFor<FourInARow>(analyse);
    return {
        .key = "four_in_a_row",
        .shelf = Shelf::Classics,
        .name = phrase("FourInARow", "Four-in-a-Row"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("FourInARow", "connect four, connect 4, 4 in a row, four in a line"),
        .summary = phrase("FourInARow", "Drop discs, line up four."),
        .boardLabel = boardOfSize(FourInARow::columns, FourInARow::rows),
        .rules = {phrase(
                      "FourInARow",
                      "Yellow starts. Take turns choosing a column: your disc falls to its lowest "
                      "empty place. Red discs have a hole. In text, yellow is X and red is O."),
                  phrase("FourInARow",
                         "Four or more of your discs side by side in a row, column or diagonal "
                         "win. A full frame without that is a draw.")},
        .sides = {{"X", phrase("FourInARow", "Yellow"), discs.first},
                  {"O", phrase("FourInARow", "Red"), discs.second}},
        .opponents = {easyAt(120),
                      mediumAt(410),
                      hardOpponent(playsPerfectly(), perfect),
                      {Level::Standard,
                       phrase(
                           "FourInARow",
                           "Opens in the centre, sees wins and double threats for both sides, and "
                           "otherwise looks up to eight moves ahead. Strong, but not perfect."),
                       chooserFor(standardMove)}},
        .chooseAtSkill = dialToPerfection<FourInARow, OpenFours>(7, perfect),
        .analyse = analyser(),
        .bestPlay = bestPlayWinsForFirst(),
        .traits = {.mostSteps = FourInARow::columns * FourInARow::rows},
        .start = startOf<FourInARow>,
        .showcase = "44533246552",
        .makeScorer = makeScorer,
    };
}

} // namespace gameverse::four_in_a_row
