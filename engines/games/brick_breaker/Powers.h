// The power-ups: falling in their capsules, and at work once they are caught.
#pragma once

#include "core/Message.h"
#include "games/brick_breaker/Field.h"

#include <array>
#include <cstdint>

namespace gameverse::brick_breaker {

enum class Power : std::uint8_t { Wide, Narrow, Slow, Fast, Sticky, Multiball, ExtraLife };

inline constexpr std::array lastingPowers{Power::Wide, Power::Narrow, Power::Slow, Power::Fast,
                                          Power::Sticky};

constexpr bool isHandicap(Power power)
{
    return power == Power::Narrow || power == Power::Fast;
}

Message nameOf(Power power);

struct Capsule {
    static constexpr double radius = 16;
    static constexpr double speed = 150;

    Power power = Power::Wide;
    solo::Motion place;
};

class ActivePowers {
public:
    /// One of lastingPowers. It ends its opposite.
    void start(Power power);
    void age(double seconds);

    /// From 1 when it is caught down to 0.
    double shareLeft(Power power) const { return m_sharesLeft.at(static_cast<std::size_t>(power)); }
    bool has(Power power) const { return shareLeft(power) > 0; }

    double widthFactor() const;
    double speedFactor() const;
    /// A handicap doubles the points, so it can be worth catching.
    int scoreFactor() const { return has(Power::Narrow) || has(Power::Fast) ? 2 : 1; }

private:
    void setShare(Power power, double share);

    std::array<double, lastingPowers.size()> m_sharesLeft{};
};

} // namespace gameverse::brick_breaker
