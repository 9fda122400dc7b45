// A steady clock that leaves out the stalls of whoever reads it, who must do so often.
#pragma once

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

    Time at(Time steady)
    {
        if (const Time gap = steady - m_lastReading; gap < m_shortestStall)
            m_awake += gap;
        m_lastReading = steady;
        return m_awake;
    }

    Time operator()() { return at(std::chrono::steady_clock::now().time_since_epoch()); }

private:
    Time m_shortestStall;
    Time m_lastReading{};
    Time m_awake{};
};

} // namespace gameverse
