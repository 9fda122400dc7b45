// The multiplier that grows while bricks break in quick succession.
#pragma once

#include <algorithm>

namespace gameverse::brick_breaker {

class Combo {
public:
    static constexpr int bricksPerRise = 4;
    static constexpr int highest = 8;
    static constexpr double secondsAllowed = 2.6;

    int multiplier() const { return std::min(1 + m_bricks / bricksPerRise, highest); }
    /// From 1 at a hit down to 0, when the combo ends.
    double shareLeft() const { return m_secondsLeft / secondsAllowed; }

    /// A brick that only cracks keeps the combo alive, and adds nothing to it.
    void hit(bool hasBroken)
    {
        m_secondsLeft = secondsAllowed;
        if (hasBroken)
            ++m_bricks;
    }

    void age(double seconds)
    {
        m_secondsLeft -= seconds;
        if (m_secondsLeft <= 0)
            *this = {};
    }

private:
    int m_bricks = 0;
    double m_secondsLeft = 0;
};

} // namespace gameverse::brick_breaker
