// One player's time as GTP gives it: main time, then periods of so many stones each.
#pragma once

#include <chrono>
#include <optional>

namespace gameverse::console {

class GtpClock {
public:
    using Seconds = std::chrono::duration<double>;

    /// Without a limit.
    GtpClock() = default;
    GtpClock(Seconds mainTime, Seconds period, int stonesInPeriod);

    /// No stones means that this is main time.
    void setLeft(Seconds time, int stones);
    void spend(Seconds time);
    /// How long the next move may take, if there is a limit.
    std::optional<Seconds> allowance(int movesToCome) const;

private:
    bool m_hasLimit = false;
    Seconds m_period{};
    int m_stonesInPeriod = 0;
    Seconds m_left{};
    int m_stonesLeft = 0;
};

} // namespace gameverse::console
