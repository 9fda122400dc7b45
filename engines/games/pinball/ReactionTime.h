// Learns how long the player takes to answer the guide's call for a flipper.
#pragma once

#include "realtime/FixedStepLoop.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace gameverse::pinball {

/// A flip that is a tenth of a second late misses, and players differ by more than that.
class ReactionTime {
public:
    /// Outside these, a flip is no answer to a call.
    static constexpr int quickest = stepsIn(std::chrono::milliseconds(170));
    static constexpr int slowest = stepsIn(std::chrono::milliseconds(600));

    void noteCall(std::size_t side, int step)
    {
        if (std::optional<int> &called = m_calledAt.at(side); !called || step - *called > slowest)
            called = step;
    }

    /// Call it for each step in which that flipper is held.
    void noteFlip(std::size_t side, int step)
    {
        const int taken = step - m_calledAt.at(side).value_or(step);
        m_calledAt.at(side).reset();
        if (taken < quickest || taken > slowest)
            return;
        m_answers = std::min(m_answers + 1, answersRemembered);
        m_mean += (taken - m_mean) / m_answers;
    }

    int steps() const { return static_cast<int>(std::lround(m_mean)); }

private:
    static constexpr int answersRemembered = 10;

    std::array<std::optional<int>, 2> m_calledAt;
    int m_answers = 0;
    double m_mean = stepsIn(std::chrono::milliseconds(280));
};

} // namespace gameverse::pinball
