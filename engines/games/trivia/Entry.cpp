#include "core/GameEntry.h"
#include "core/Text.h"
#include "games/trivia/Computer.h"

namespace gameverse::trivia {
namespace {

Variant clockOf(std::string_view seconds)
{
    const int count = wholeNumber<int>(seconds).value();
    return {seconds,
            phrase("Trivia", "%1 s")
                .with(count)
                .saidAs(pluralPhrase("Trivia", "%n second(s)").counting(count))};
}

Opponent opponentAt(Level level, int rating, const Message &manner)
{
    return {
        .level = level,
        .description =
            phrase(
                "Trivia",
                "It is right on %1% of easy questions, %2% of medium ones and %3% of hard ones. %4")
                .with(knowledgeOf(level, Difficulty::Easy))
                .with(knowledgeOf(level, Difficulty::Medium))
                .with(knowledgeOf(level, Difficulty::Hard))
                .with(manner),
        .rating = rating};
}

} // namespace

GameEntry entry()
{
    return {
        .key = "trivia",
        .kind = GameKind::Trivia,
        .shelf = Shelf::Words,
        .name = phrase("Trivia", "Trivia"),
        //: Other names that a player may search for. Give those that are usual in your language.
        .otherNames = phrase("Trivia", "quiz, questions"),
        .summary = phrase("Trivia", "A quiz race round a wheel."),
        //: Its questions are English in every language.
        .boardLabel = phrase("Trivia", "English"),
        .players = phrase("Catalogue", "1 to 6 teams"),
        .rules = {phrase("Trivia",
                         "One to six teams answer questions that have up to four choices. A "
                         "question does not come again until its category is used up. If the time "
                         "runs out, the answer is wrong.")},
        .variants = {{keyOf(Mode::Wheel), phrase("Trivia", "Wheel"),
                      phrase("Trivia",
                             "Roll, and move exactly that far in any direction, without turning "
                             "back. The space gives the category; at the hub you choose it. A "
                             "right answer earns another roll, and on a wedge space its wedge. "
                             "With all six wedges, go to the hub, which then needs no exact roll, "
                             "and answer a final question to win. If you miss, you have another "
                             "on your next turn.")},
                     {keyOf(Mode::Quick), phrase("Trivia", "Quick round"),
                      phrase(
                          "Trivia",
                          "There are ten questions and no board. Every team answers each one "
                          "before the answer is shown, unless teams have chosen different "
                          "difficulties: then each has ten of its own. Most right answers win.")}},
        .clocks = {{"untimed", phrase("Trivia", "Untimed")},
                   clockOf("15"),
                   clockOf("30"),
                   clockOf("60")},
        .usualClock = "untimed",
        .opponents = {opponentAt(Level::Easy, 600,
                                 phrase("Trivia", "On the wheel it often strays.")),
                      opponentAt(Level::Medium, 1140,
                                 phrase("Trivia", "On the wheel it heads for the nearest wedge.")),
                      opponentAt(
                          Level::Hard, 1700,
                          phrase("Trivia",
                                 "On the wheel it goes where most rolls will reach a wedge."))},
        .traits = {.countsPoints = true, .hasChance = true, .hasChoiceOfSide = false},
    };
}

} // namespace gameverse::trivia
