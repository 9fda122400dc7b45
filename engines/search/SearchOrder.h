// What the selective search is asked for, and what it answers.
#pragma once

#include "search/Strength.h"

namespace gameverse {

template <class Move>
struct ScoredLine {
    std::vector<Move> moves; ///< The move to play, and then the play that is expected.
    int score = 0;           ///< The mover's, without the noise.
};

template <class Move>
struct SearchResult {
    std::vector<ScoredLine<Move>> lines; ///< The best first. There is at least one.
    int depth = 0;                       ///< Of the last iteration that was finished.
    std::uint64_t positions = 0;

    const Move &move() const { return lines.front().moves.front(); }
    int score() const { return lines.front().score; }
};

/// Hears of each finished iteration, and says whether another is wanted.
template <class Move>
using SearchListener = std::function<bool(const SearchResult<Move> &)>;

struct SearchOrder {
    Strength strength;
    int lines = 1;
    /// With more than one, the same search no longer gives the same result.
    int threads = 1;

    std::uint64_t positionsFor(const SearchContext &thinking) const
    {
        return strength.positions == Budget::unlimited ? Budget::unlimited
                                                       : thinking.budget(strength.positions);
    }
};

} // namespace gameverse
