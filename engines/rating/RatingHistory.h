// One player's rating in one pool, and how it came to be. See docs/ratings.md.
#pragma once

#include "rating/Glicko2.h"
#include "rating/Pool.h"

namespace gameverse {

/// Times are epoch milliseconds.
class RatingHistory {
public:
    struct Point {
        int matches = 0;
        std::int64_t time = 0;
        Rating rating;
    };

    static constexpr std::size_t mostPoints = 100;
    static constexpr std::size_t recentMatches = 40;

    explicit RatingHistory(const Pool &pool);

    /// Matches must come oldest first. Each is a rating period.
    void add(const RatedGame &game, std::int64_t time);

    const Pool &pool() const { return m_pool; }
    int matches() const { return m_latest.matches; }
    /// It gets less sure with each week that has no match.
    Rating at(std::int64_t time) const;
    /// After each match, or after evenly spaced ones and the last where there are many.
    std::vector<Point> points() const;
    /// The rung that the player should beat about half the time.
    const Opponent &equalRung() const;

private:
    Pool m_pool;
    Point m_latest;
    std::vector<Point> m_points;
    int m_matchesPerPoint = 1;
    std::vector<RatedGame> m_recentGames; ///< In no order.
};

} // namespace gameverse
