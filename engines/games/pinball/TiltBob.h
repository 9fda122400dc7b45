// The pendulum that tells a fair nudge from rough handling.
#pragma once

#include <algorithm>

namespace gameverse::pinball {

class TiltBob {
public:
    static constexpr int warningsAllowed = 2;

    /// Returns whether it strikes its ring, as it does if it still swings from the last nudge.
    bool shake()
    {
        const bool strikes = m_secondsToSettle > 0;
        m_secondsToSettle = settlingSeconds;
        if (strikes)
            ++m_strikes;
        return strikes;
    }
    void pass(double seconds) { m_secondsToSettle = std::max(0.0, m_secondsToSettle - seconds); }

    /// From 1 just after a nudge to 0 at rest.
    double swing() const { return m_secondsToSettle / settlingSeconds; }
    int warnings() const { return std::min(m_strikes, warningsAllowed); }
    bool isTilted() const { return m_strikes > warningsAllowed; }

private:
    static constexpr double settlingSeconds = 2.5;

    double m_secondsToSettle = 0;
    int m_strikes = 0;
};

} // namespace gameverse::pinball
