// The time that players are charged. It stands while the program is suspended, as by Ctrl+Z.
#pragma once

#include "services/time/WakingClock.h"

#include <mutex>
#include <thread>

namespace gameverse::console {

/// The terminal's thread waits for a line, so another one reads the clock meanwhile.
class PlayTime {
public:
    WakingClock::Time now() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_clock();
    }

private:
    mutable std::mutex m_mutex;
    mutable WakingClock m_clock;
    std::jthread m_heartbeat{[this](const std::stop_token &stop) {
        while (!stop.stop_requested()) {
            now();
            std::this_thread::sleep_for(WakingClock::heartbeat);
        }
    }};
};

} // namespace gameverse::console
