#include "rating/RatingHistory.h"

#include "rating/Placement.h"

#include <algorithm>

namespace gameverse {
namespace {

constexpr double week = 7 * 24 * 60 * 60 * 1000.0;
/// Without a limit, a long run of upsets makes the rating swing ever more widely.
constexpr double mostVolatility = 0.1;

} // namespace

RatingHistory::Point RatingHistory::Point::ofNewcomer(const Pool &pool)
{
    return {.rating = {.value = static_cast<double>(pool.start())}};
}

Rating RatingHistory::Point::at(std::int64_t later) const
{
    const double rest = static_cast<double>(later) - static_cast<double>(time);
    return afterRest(rating, std::max(0.0, rest) / week);
}

RatingHistory::Point RatingHistory::Point::after(const RatedGame &game, std::int64_t playedAt) const
{
    Point next{matches + 1, playedAt, afterGames(at(playedAt), {&game, 1})};
    next.rating.volatility = std::min(next.rating.volatility, mostVolatility);
    return next;
}

RatingHistory::RatingHistory(const Pool &pool) : m_pool(pool), m_latest(Point::ofNewcomer(pool)) {}

void RatingHistory::add(const RatedGame &game, std::int64_t time)
{
    m_latest = m_latest.after(game, time);
    if (m_recentGames.size() < recentMatches)
        m_recentGames.push_back(game);
    else
        m_recentGames[static_cast<std::size_t>(m_latest.matches - 1) % recentMatches] = game;

    if (m_latest.matches % m_matchesPerPoint != 0)
        return;
    m_points.push_back(m_latest);
    if (m_points.size() == mostPoints) {
        m_matchesPerPoint *= 2;
        std::erase_if(m_points,
                      [&](const Point &point) { return point.matches % m_matchesPerPoint != 0; });
    }
}

std::vector<RatingHistory::Point> RatingHistory::points() const
{
    std::vector<Point> points = m_points;
    if (m_latest.matches % m_matchesPerPoint != 0)
        points.push_back(m_latest);
    return points;
}

const Opponent &RatingHistory::equalRung() const
{
    // A newcomer's rating comes from these same games, which must not count twice.
    const double guess =
        m_recentGames.size() < recentMatches ? m_pool.start() : m_latest.rating.value;
    return m_pool.rungNearest(likeliestStrength(m_pool, guess, m_recentGames));
}

} // namespace gameverse
