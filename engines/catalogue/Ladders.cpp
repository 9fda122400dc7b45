#include "catalogue/Ladders.h"

#include <algorithm>

namespace gameverse {
namespace {

struct Row {
    std::string_view game;
    std::string_view variant;
    std::string_view key;
    std::optional<Skill> skill; ///< Standard has none.
    int rating = 0;
};

constexpr auto rows = std::to_array<Row>({
#include "catalogue/Ladders.inc"
});

/// What holds for a rung that is not the named level itself.
Message descriptionOf(Grade grade, const GameEntry &game)
{
    if (grade.steps < 0)
        return phrase("Level", "Weaker than %1: each step down overlooks more.")
            .with(nameOf(grade.level));
    const auto above = std::ranges::find(game.opponents, grade.level, &Opponent::level) + 1;
    return phrase("Level", "Between %1 and %2: each step up sees more and errs less.")
        .with(nameOf(grade.level))
        .with(nameOf(above->level));
}

Opponent opponentFrom(const Row &row, const GameEntry &game)
{
    const Grade grade = Grade::withKey(row.key).value();
    Opponent opponent = grade.steps == 0
        ? *std::ranges::find(game.opponents, grade.level, &Opponent::level)
        : Opponent{
            .level = grade.level, .description = descriptionOf(grade, game), .steps = grade.steps};
    opponent.skill = row.skill;
    opponent.rating = row.rating;
    if (row.skill)
        opponent.chooseMove = chooserAt(*row.skill, game.chooseAtSkill);
    return opponent;
}

} // namespace

void addLadders(GameEntry &game)
{
    for (const std::string_view variant : ladderVariantsOf(game)) {
        Ladder ladder{variant};
        for (const Row &row : rows) {
            if (row.game != game.key || row.variant != variant)
                continue;
            if (row.skill)
                ladder.rungs.push_back(opponentFrom(row, game));
            else
                ladder.standard = opponentFrom(row, game);
        }
        if (!ladder.rungs.empty())
            game.ladders.push_back(std::move(ladder));
    }
    for (Opponent &named : game.opponents) {
        if (named.skill)
            named.chooseMove = chooserAt(*named.skill, game.chooseAtSkill);
    }
}

std::vector<std::string_view> ladderVariantsOf(const GameEntry &game)
{
    std::vector<std::string_view> keys(std::max<std::size_t>(game.variants.size(), 1));
    std::ranges::transform(game.variants, keys.begin(), &Variant::key);
    return keys;
}

} // namespace gameverse
