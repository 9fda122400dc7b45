// A steady clock that leaves out the stalls of whoever reads it, who must do so often.
#pragma once

#include <algorithm>
#include <chrono>

namespace gameverse {

class WakingClock {
public:
    using Time = std::chrono::nanoseconds;

    /// For a player's clock: it is to be read this often while it counts.
    static constexpr std::chrono::milliseconds heartbeat{50};

    /// A program that is suspended, or too busy to show anything, makes such a gap between
    /// readings.
    explicit WakingClock(Time shortestStall = 6 * heartbeat) : m_shortestStall(shortestStall) {}

    /// Leaves out so much of the waking time to come as well.
    void overlook(Time time) { m_overlooked = time; }

    Time at(Time steady)
    {
        if (const Time gap = steady - m_lastReading; gap < m_shortestStall) {
            const Time free = std::min(gap, m_overlooked);
            m_overlooked -= free;
            m_awake += gap - free;
        }
        m_lastReading = steady;
        return m_awake;
    }

    Time operator()() { return at(std::chrono::steady_clock::now().time_since_epoch()); }

private:
    Time m_shortestStall;
    Time m_lastReading{};
    Time m_awake{};
    Time m_overlooked{};
};

} // namespace gameverse
