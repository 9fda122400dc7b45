#include "core/GameEntry.h"
#include "core/Text.h"
#include "games/subwords/SubwordsMatch.h"

namespace gameverse::subwords {
namespace {

Variant clockOf(std::string_view seconds)
{
    return {seconds,
            pluralPhrase("Subwords", "%n second(s)").counting(wholeNumber<int>(seconds).value())};
}

} // namespace

GameEntry entry()
{
    return {
        .key = "subwords",
        .kind = GameKind::Subwords,
        .shelf = Shelf::Words,
        .name = phrase("Subwords", "Subwords"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("Subwords", "anagrams, word game, spelling"),
        .summary = phrase("Subwords", "Find the words inside a word."),
        //: Its words are English in every language.
        .boardLabel = phrase("Subwords", "English"),
        .rules = {phrase("Subwords",
                         "Each player has one turn to make words of three or more letters from the "
                         "root word. A letter can be used as often as it occurs there. The root "
                         "itself, names and abbreviations do not count."),
                  phrase("Subwords",
                         "A word that the other player has claimed is locked out, so going first "
                         "helps. Over two rounds, each player opens one, with a new root. The "
                         "higher score wins.")},
        .sides = {{"First", phrase("Subwords", "First"), {'1', Side::First}},
                  {"Second", phrase("Subwords", "Second"), {'2', Side::Second}}},
        .variants = {{"letters", phrase("Subwords", "Letters"),
                      phrase("Subwords", "A word scores a point for each letter.")},
                     {multiplierKey, phrase("Subwords", "Multiplier"),
                      phrase("Subwords",
                             "A turn scores all its letters times its number of words. Words of 6, "
                             "4 and 3 letters run 6, 20, 39.")}},
        .formats = {MatchFormat::Single, MatchFormat::TwoRounds},
        .clocks = {clockOf("30"),
                   clockOf("60"),
                   clockOf("90"),
                   clockOf("120"),
                   clockOf("180"),
                   {"untimed", phrase("Subwords", "Untimed")}},
        .usualClock = "120",
        .opponents =
            {{.level = Level::Easy,
              .description = phrase("Subwords", "Finds 3 to 5 short, common words in two minutes."),
              .rating = 600},
             {.level = Level::Medium,
              .description = phrase("Subwords", "Finds 5 to 8 common words in two minutes."),
              .rating = 1350},
             {.level = Level::Hard,
              .description =
                  phrase("Subwords", "Finds 8 to 12 words in two minutes, and prefers long ones."),
              .rating = 2150}},
        .traits = {.countsPoints = true},
    };
}

} // namespace gameverse::subwords
