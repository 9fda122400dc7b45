// What one player has made of one game's puzzles, counted from their attempts.
#pragma once

#include "rating/Glicko2.h"
#include "study/Puzzle.h"

#include <map>

namespace gameverse {

struct PuzzleAttempt {
    std::string key;
    int rating = 0;
    bool isSolved = false; ///< With no wrong move and no help.
};

class PuzzleProgress {
public:
    /// The puzzles are in order of rating, and there is at least one.
    explicit PuzzleProgress(std::vector<Puzzle> puzzles);

    /// Oldest first. Only the first attempt at a puzzle counts for the rating.
    void add(const PuzzleAttempt &attempt);

    Rating rating() const { return m_rating; }
    int count() const { return static_cast<int>(m_puzzles.size()); }
    int solvedCount() const;
    bool hasSolved(const Puzzle &puzzle) const;

    /// The untried one that is nearest to the player's rating. Then those that were failed come
    /// back, and then the rest, the longest ago first.
    const Puzzle &next() const;
    /// The same for every player. It goes through them all before it repeats one.
    const Puzzle &ofDay(std::int64_t day) const;

private:
    struct Standing {
        int lastAttempt = 0; ///< Its place among all attempts.
        bool isSolved = false;
    };

    std::vector<Puzzle> m_puzzles;
    std::map<std::string, Standing> m_standings;
    int m_attempts = 0;
    Rating m_rating;
};

} // namespace gameverse
