// Time that counts only while it runs. The caller reads the clock.
#pragma once

#include <chrono>
#include <optional>

namespace gameverse {

class Stopwatch {
public:
    using Time = std::chrono::nanoseconds;

    Time elapsed(Time now) const { return m_earlier + now - m_since.value_or(now); }

    void setRunning(bool running, Time now)
    {
        m_earlier = elapsed(now);
        m_since = running ? std::optional(now) : std::nullopt;
    }

private:
    Time m_earlier{0};
    std::optional<Time> m_since;
};

} // namespace gameverse
