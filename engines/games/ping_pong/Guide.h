// The audio guide: pulses that say where the ball will arrive, and how near it is.
#pragma once

#include "games/ping_pong/Court.h"
#include "realtime/GuidePulse.h"

#include <algorithm>
#include <cmath>

namespace gameverse::ping_pong {

/// Where the ball will arrive, from the paddle as it stands. Each has its own pitch.
enum class Aim : std::uint8_t { FarAbove, Above, OnPaddle, Below, FarBelow };

inline Aim aimOf(const Court &court)
{
    // Well inside the paddle's reach, so that "on" stays true for a listener who stops late.
    constexpr double on = 40;
    constexpr double near = 140;
    const double gap = court.arrival().y - court.paddle(court.receiver());
    if (std::abs(gap) <= on)
        return Aim::OnPaddle;
    if (gap < 0)
        return gap < -near ? Aim::FarAbove : Aim::Above;
    return gap > near ? Aim::FarBelow : Aim::Below;
}

class Guide {
public:
    /// Call it every step. It pulses only while it is wanted and the ball can still be returned:
    /// at once, and then faster as the ball comes nearer.
    std::optional<Aim> step(const Court &court, bool wanted)
    {
        if (!wanted || court.distanceToGo() < 0 || court.receiver() != m_receiver) {
            m_receiver = court.receiver();
            m_stepsToWait = 0;
            return std::nullopt;
        }
        if (--m_stepsToWait > 0)
            return std::nullopt;
        const double farness = court.distanceToGo() / Court::width;
        m_stepsToWait = stepsBetweenPulses(farness);
        return aimOf(court);
    }

private:
    Side m_receiver = Side::First;
    int m_stepsToWait = 0;
};

} // namespace gameverse::ping_pong
