// One player's rating in one pool, and how it came to be. See docs/ratings.md.
#pragma once

#include "rating/Glicko2.h"
#include "rating/Pool.h"

namespace gameverse {

/// Times are epoch milliseconds.
class RatingHistory {
public:
    /// How it stood after a match. That is all that the next rating depends on.
    struct Point {
        int matches = 0;
        std::int64_t time = 0;
        Rating rating;

        static Point ofNewcomer(const Pool &pool);
        /// It gets less sure with each week that has no match.
        Rating at(std::int64_t later) const;
        /// Each match is a rating period.
        Point after(const RatedGame &game, std::int64_t playedAt) const;
    };

    static constexpr std::size_t mostPoints = 100;
    static constexpr std::size_t recentMatches = 40;

    explicit RatingHistory(const Pool &pool);

    /// Matches must come oldest first.
    void add(const RatedGame &game, std::int64_t time);

    const Pool &pool() const { return m_pool; }
    int matches() const { return m_latest.matches; }
    Rating at(std::int64_t time) const { return m_latest.at(time); }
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
