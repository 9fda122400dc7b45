#include "core/GameEntry.h"
#include "games/infinity_xo/Infinity.h"
#include "search/Dials.h"
#include "search/RetrogradeAnalyst.h"
#include "search/SolvedAnalyser.h"

namespace gameverse::infinity_xo {
namespace {

std::uint64_t keyOf(const VanishingRules &rules)
{
    return rules.key();
}

Adviser perfectAdviser()
{
    const RetrogradeAnalyst<VanishingRules, keyOf> endless{VanishingRules(Length::Endless)};
    return adviserFor<Infinity>([endless](const Infinity &game, SearchContext &thinking) {
        if (game.length() == Length::Endless)
            return endless(game, thinking);
        return analyseToDepth<VanishingRules, 9>(game, thinking);
    });
}

} // namespace

GameEntry entry()
{
    const Adviser perfect = perfectAdviser();
    return {
        .key = "infinity_xo",
        .name = phrase("Infinity", "Infinity XO"),
        .summary = phrase("Infinity", "The oldest mark vanishes."),
        .boardLabel = boardOfSize(3, 3),
        .rules =
            {phrase("Infinity",
                    "X starts. Take turns marking an empty cell. Three of your marks in a row, "
                    "column or diagonal win."),
             phrase(
                 "Infinity",
                 "Some moves make the oldest mark vanish. It goes before lines are checked, so it "
                 "cannot be part of your line, and you cannot play in its cell on that move.")},
        .variants =
            {{"endless", phrase("Infinity", "Endless"),
              phrase("Infinity",
                     "From the seventh move on, every move removes the oldest mark. It is a draw "
                     "when the same marks, in the same order of age, come up for the third time.")},
             {"nine", phrase("Infinity", "Nine moves"),
              phrase("Infinity",
                     "Only the sixth and ninth moves remove the oldest mark. It is a draw if "
                     "nobody has won after the ninth.")}},
        .opponents = {easyAt(260), mediumAt(440), hardOpponent(playsPerfectly(), perfect),
                      randomOpponent(Level::Standard)},
        .chooseAtSkill = dialToPerfection<Infinity>(5, perfect),
        .analyse = solvedAnalyser(perfect),
        .bestPlay = phrase(
            "Infinity", "With best play the first player wins Endless, and Nine moves is a draw."),
        .start =
            [](std::string_view variant) {
                return Position(Infinity(
                    VanishingRules(variant == "nine" ? Length::NineMoves : Length::Endless)));
            },
        .showcase = "a3 b3 b2 c1 b1 c2",
    };
}

} // namespace gameverse::infinity_xo
