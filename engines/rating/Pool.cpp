#include "rating/Pool.h"

#include <algorithm>
#include <cmath>

namespace gameverse {

std::vector<Pool> Pool::allOf(const GameEntry &game)
{
    std::vector<Pool> pools;
    pools.reserve(game.ladders.size());
    for (const Ladder &ladder : game.ladders)
        pools.emplace_back(game, ladder.variant);
    if (pools.empty() && !game.isPlayedAlone())
        pools.emplace_back(game, game.defaultVariant());
    return pools;
}

std::span<const Opponent> Pool::rungs() const
{
    return m_ladder != nullptr ? m_ladder->rungs : m_game->opponents;
}

int Pool::start() const
{
    const std::span<const Opponent> all = rungs();
    return std::ranges::find(all, 0, &Opponent::steps)->rating.value();
}

std::optional<int> Pool::ratingOf(std::string_view levelKey) const
{
    const Opponent *opponent = m_game->nearestOpponent(levelKey, variant());
    return opponent != nullptr ? opponent->rating : std::nullopt;
}

const Opponent &Pool::rungNearest(double rating) const
{
    const std::span<const Opponent> all = rungs();
    return *std::ranges::min_element(
        all, {}, [&](const Opponent &rung) { return std::abs(rung.rating.value() - rating); });
}

} // namespace gameverse
