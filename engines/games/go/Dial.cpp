#include "games/go/Dial.h"

#include "games/go/Learner.h"
#include "games/go/Player.h"
#include "games/go/PowerOfTwo.h"

namespace gameverse::go {
namespace {

template <class Setting>
struct Mark {
    Skill skill = 0;
    Setting setting;
};

// The marks were spaced by games on 9×9, so that equal steps of skill are about equal in Elo.
constexpr auto attentions = std::to_array<Mark<Attention>>({
    {0, {.aimless = 1000}},
    {37, {.aimless = 500, .nearby = 30}},
    {86, {.aimless = 100, .nearby = 100, .ataris = 100}},
    {123, {.nearby = 250, .distant = 10, .ataris = 300}},
    {208, {.nearby = 500, .distant = 50, .ataris = 600}},
    {319, {.nearby = 800, .distant = 300, .ataris = 850}},
    {395, {.nearby = 1000, .distant = 1000, .ataris = 1000}},
    {425, {.nearby = 1000, .distant = 1000, .ataris = 1000, .care = 900}},
});
/// The part of the way from the shortest search to the longest, counted in doublings.
constexpr auto lengths = std::to_array<Mark<float>>({
    {455, 0},
    {490, 0.1F},
    {635, 0.33F},
    {780, 0.53F},
    {900, 0.75F},
    {fullSkill, 1},
});

/// The setting between the two marks round a skill, or the part of it that is asked for.
template <class Marks, class Part = std::identity>
float settingAt(Skill skill, const Marks &marks, Part part = {})
{
    const auto above = std::ranges::find_if(marks.begin() + 1, marks.end() - 1,
                                            [&](const auto &mark) { return mark.skill >= skill; });
    const auto below = above - 1;
    const auto from = static_cast<float>(std::invoke(part, below->setting));
    const auto to = static_cast<float>(std::invoke(part, above->setting));
    const float way =
        static_cast<float>(skill - below->skill) / static_cast<float>(above->skill - below->skill);
    return from + (to - from) * std::clamp(way, 0.0F, 1.0F);
}

Attention attentionAt(Skill skill)
{
    Attention attention;
    for (const auto part : {&Attention::aimless, &Attention::nearby, &Attention::distant,
                            &Attention::ataris, &Attention::care})
        attention.*part = static_cast<int>(settingAt(skill, attentions, part));
    return attention;
}

Effort effortAt(Skill skill, const Go &game, const SearchContext &thinking)
{
    constexpr std::uint64_t mostPlayouts = 100'000'000;
    const auto usual = static_cast<std::uint64_t>(playoutsAt(skill, game.board()));
    return {static_cast<int>(std::min(thinking.budget(usual), mostPlayouts))};
}

} // namespace

int playoutsAt(Skill skill, const Board &board)
{
    // The longest has about 85,000 playouts up to 9×9, and 22,000 on 19×19.
    constexpr float shortest = 6;
    const float doublings = 13.8F - 0.195F * static_cast<float>(std::max(board.size() - 9, 0));
    return static_cast<int>(shortest * powerOfTwo(doublings * settingAt(skill, lengths)));
}

std::optional<Move> moveAtSkill(const Go &game, Skill skill, SearchContext &thinking)
{
    // Even the shortest search is stronger than the best eye, so between the two it is some of
    // each.
    const int gap = lengths.front().skill - attentions.back().skill;
    if (skill <= attentions.back().skill + thinking.random.branch(3).below(gap))
        return moveByEye(game, attentionAt(skill), thinking);
    return Player().choose(game, effortAt(skill, game, thinking), thinking);
}

Analysis<Move> analyseAtSkill(const Go &game, Skill skill, const SearchContext &thinking)
{
    return Player().analyse(game, effortAt(skill, game, thinking), thinking);
}

} // namespace gameverse::go
