// A token bucket: so much at once, and then so much a second.
#pragma once

#include <algorithm>
#include <chrono>

namespace gameverse {

struct Rate {
    double burst = 0;
    double perSecond = 0;
};

class TokenBucket {
public:
    using Time = std::chrono::nanoseconds;

    explicit TokenBucket(Rate rate) : m_rate(rate) {}

    bool has(double amount, Time now) const { return spentAt(now) + amount <= m_rate.burst; }
    bool isWhole(Time now) const { return has(m_rate.burst, now); }

    /// False, with nothing spent, if there is too little left.
    bool spend(double amount, Time now)
    {
        if (!has(amount, now))
            return false;
        charge(amount, now);
        return true;
    }

    /// Spends it even if that runs up a debt.
    void charge(double amount, Time now)
    {
        m_spent = spentAt(now) + amount;
        m_lastSpentAt = now;
    }

private:
    double spentAt(Time now) const
    {
        const std::chrono::duration<double> rest = now - m_lastSpentAt;
        return std::max(0.0, m_spent - rest.count() * m_rate.perSecond);
    }

    Rate m_rate;
    double m_spent = 0;
    Time m_lastSpentAt{};
};

} // namespace gameverse
