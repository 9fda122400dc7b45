#include "games/go/Opponents.h"

#include "games/go/Dial.h"

namespace gameverse::go {
namespace {

constexpr Skill beginnerSkill = 230;
constexpr Skill easySkill = 550;
constexpr Skill mediumSkill = 715;
constexpr Skill hardSkill = 870;

MoveChooser chooserAt(Skill skill)
{
    return [skill](const Position &position, SearchContext thinking) {
        return chooseAtSkill(position, skill, std::move(thinking));
    };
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
        {Level::Beginner,
         phrase("Go", "Picks the best-looking of a few points, and often overlooks an atari."),
         chooserAt(beginnerSkill)},
        {Level::Easy,
         phrase("Go", "Sees captures and ataris, and tries out a few dozen games before it moves."),
         chooserAt(easySkill)},
        {Level::Medium, phrase("Go", "Tries out a few hundred games before it moves."),
         chooserAt(mediumSkill)},
        {Level::Hard, phrase("Go", "Tries out up to a few thousand games, and reads short fights."),
         chooserAt(hardSkill), adviserFor<Go>([](const Go &game, const SearchContext &thinking) {
             return analyseAtSkill(game, hardSkill, thinking);
         })},
        {Level::Master,
         phrase("Go", "Tries out many thousands of games, and takes up to about two seconds."),
         chooserAt(fullSkill)}};
}

} // namespace gameverse::go
