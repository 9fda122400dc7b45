// Where the balls will be in the next moments, if the player does nothing new.
#pragma once

#include "games/pinball/Playfield.h"

#include <deque>

namespace gameverse::pinball {

/// A second table runs ahead of the real one, and starts again whenever the two have parted.
class Lookahead {
public:
    explicit Lookahead(int steps);

    /// Call it after each step of the real table, with that step's length.
    void follow(const Playfield &real, double seconds);

    /// Nothing, for a ball that will have drained. The steps count from 1.
    const Ball *ballAfter(int steps, int number) const;
    /// Whether the player is holding that flipper up, as opposed to having flipped.
    bool staysUp(std::size_t side) const;

private:
    bool foresaw(const Playfield &real) const;

    std::size_t m_steps;
    Playfield m_table;
    std::deque<std::vector<Ball>> m_future;
    std::array<int, 2> m_stepsHeld{};
    int m_stepsSinceStart = 0;
};

} // namespace gameverse::pinball
