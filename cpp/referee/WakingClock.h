// A steady clock that leaves out the stalls of whoever reads it, who must do so often.
#pragma once

#include <chrono>

namespace gameverse {

class WakingClock {
public:
    using Time = std::chrono::nanoseconds;

    static constexpr std::chrono::seconds shortestStall{2};

    Time at(Time steady)
    {
        if (const Time gap = steady - m_lastReading; gap < shortestStall)
            m_awake += gap;
        m_lastReading = steady;
        return m_awake;
    }

    Time operator()() { return at(std::chrono::steady_clock::now().time_since_epoch()); }

private:
    Time m_lastReading{};
    Time m_awake{};
};

} // namespace gameverse
