#include "console/GtpClock.h"

#include <algorithm>

namespace gameverse::console {

// A period with no stones to play in it is GTP's way of saying that there is no limit.
GtpClock::GtpClock(Seconds mainTime, Seconds period, int stonesInPeriod)
    : m_hasLimit(period == Seconds::zero() || stonesInPeriod > 0)
    , m_period(period)
    , m_stonesInPeriod(period == Seconds::zero() ? 0 : stonesInPeriod)
    , m_left(mainTime)
{}

void GtpClock::setLeft(Seconds time, int stones)
{
    const bool wasDeclaredEndless = !m_hasLimit && m_period > Seconds::zero();
    m_hasLimit = !wasDeclaredEndless;
    m_left = time;
    m_stonesLeft = stones;
}

void GtpClock::spend(Seconds time)
{
    m_left -= time;
    if (m_stonesInPeriod == 0)
        return;
    if (m_stonesLeft == 0 && m_left <= Seconds::zero()) {
        m_left += m_period;
        m_stonesLeft = m_stonesInPeriod;
    }
    if (m_stonesLeft > 0 && --m_stonesLeft == 0) {
        m_left = m_period;
        m_stonesLeft = m_stonesInPeriod;
    }
}

std::optional<GtpClock::Seconds> GtpClock::allowance(int movesToCome) const
{
    if (!m_hasLimit)
        return std::nullopt;
    const Seconds overtime = m_stonesInPeriod > 0 ? m_period / m_stonesInPeriod : Seconds::zero();
    const Seconds share =
        m_stonesLeft > 0 ? m_left / m_stonesLeft : m_left / movesToCome + overtime;
    // The answer takes time to arrive, and more on a slow connection, which goes with a long clock.
    constexpr Seconds lag(0.05);
    return std::max(0.8 * share, 0.95 * share - lag);
}

} // namespace gameverse::console
