// The window's one source of time. Tests turn it by hand.
#pragma once

#include "services/time/WakingClock.h"

#include <cstdint>
#include <functional>

namespace gameverse {

class Clock {
public:
    using Time = WakingClock::Time;

    /// It never goes back.
    Time steady() const
    {
        return m_steady ? m_steady() : std::chrono::steady_clock::now().time_since_epoch();
    }

    /// The same, less the time for which the program was suspended. Whoever counts with it must
    /// read it at each WakingClock::heartbeat.
    Time awake() const { return m_steady ? m_steady() : m_waking.at(steady()); }

    /// Milliseconds since 1970, in UTC.
    std::int64_t wall() const
    {
        using namespace std::chrono;
        return m_wall ? m_wall()
                      : floor<milliseconds>(system_clock::now().time_since_epoch()).count();
    }

    /// With no source, it follows the system again.
    void driveSteady(std::function<Time()> source) { m_steady = std::move(source); }
    void driveWall(std::function<std::int64_t()> source) { m_wall = std::move(source); }

private:
    std::function<Time()> m_steady;
    std::function<std::int64_t()> m_wall;
    mutable WakingClock m_waking;
};

} // namespace gameverse
