// The paddle, steered by keys or by the mouse.
#pragma once

#include "games/brick_breaker/Field.h"
#include "realtime/FixedStepLoop.h"

#include <algorithm>

namespace gameverse::brick_breaker {

class Paddle {
public:
    static constexpr double usualWidth = 116;

    const solo::Motion &place() const { return m_place; }
    double x() const { return m_place.now.x; }
    double width() const { return m_width; }
    /// How far from its middle a ball's centre can be, and still be returned.
    double reach() const { return m_width / 2 + field::ballRadius; }

    /// The seconds are those of the game, which pass more slowly at the Relaxed pace.
    void step(Input held, double wantedWidth, double seconds)
    {
        constexpr double growth = 240;
        m_width += std::clamp(wantedWidth - m_width, -growth * seconds, growth * seconds);
        const double wanted = x() + travel(held, seconds);
        m_place.moveTo({std::clamp(wanted, field::left + m_width / 2, field::right - m_width / 2),
                        field::paddleTop});
    }

private:
    double travel(Input held, double seconds)
    {
        m_secondsSteered = held.across() == m_direction ? m_secondsSteered + seconds : 0;
        m_direction = held.across();
        if (m_direction == 0 && held.pointer()) {
            // It keeps up with a hand at either pace, but does not jump.
            constexpr double longest = 3600.0 / stepsPerSecond;
            return std::clamp(held.pointer()->x * field::width / 1000 - x(), -longest, longest);
        }
        constexpr double fullSpeed = 780;
        if (const auto lean = held.lean())
            return lean->x / 1000.0 * fullSpeed * seconds;
        // A tap is for aiming, and a held key for crossing the field.
        constexpr double secondsToFullSpeed = 0.16;
        const double share = std::min(m_secondsSteered / secondsToFullSpeed, 1.0);
        return m_direction * std::lerp(300.0, fullSpeed, share) * seconds;
    }

    static constexpr Vector start{field::width / 2, field::paddleTop};

    solo::Motion m_place{start, start};
    double m_width = usualWidth;
    int m_direction = 0;
    double m_secondsSteered = 0;
};

} // namespace gameverse::brick_breaker
