#include "games/go/Opponents.h"

#include "games/go/Dial.h"

namespace gameverse::go {
namespace {

constexpr Skill beginnerSkill = 230;
constexpr Skill easySkill = 550;
constexpr Skill mediumSkill = 715;
constexpr Skill hardSkill = 870;

Opponent levelAt(Skill skill, Level level, Message description, Adviser advise = {})
{
    return {.level = level,
            .description = std::move(description),
            .advise = std::move(advise),
            .skill = skill};
}

} // namespace

std::string chooseAtSkill(const Position &position, Skill skill, SearchContext thinking)
{
    const Go &game = position.as<Go>();
    const std::optional<Move> move = moveAtSkill(game, skill, thinking);
    return move ? game.notationOf(*move) : std::string(resignation);
}

std::vector<Opponent> opponents()
{
    return {
        levelAt(
            beginnerSkill, Level::Beginner,
            phrase("Go", "Picks the best-looking of a few points, and often overlooks an atari.")),
        levelAt(
            easySkill, Level::Easy,
            phrase("Go",
                   "Sees captures and ataris, and tries out a few dozen games before it moves.")),
        levelAt(mediumSkill, Level::Medium,
                phrase("Go", "Tries out a few hundred games before it moves.")),
        levelAt(hardSkill, Level::Hard,
                phrase("Go", "Tries out up to a few thousand games, and reads short fights."),
                adviserFor<Go>([](const Go &game, const SearchContext &thinking) {
                    return analyseAtSkill(game, hardSkill, thinking);
                })),
        levelAt(
            fullSkill, Level::Master,
            phrase("Go", "Tries out many thousands of games, and takes up to about two seconds."))};
}

} // namespace gameverse::go
