// Scripted players of Brick Breaker: one who watches the field, and one who only listens.
#pragma once

#include "games/brick_breaker/BrickBreaker.h"

#include <deque>

namespace gameverse::brick_breaker {

struct Flaws {
    int reactionSteps = 0;
    /// How far out a guess can be, as a share of the way that the ball has still to fall.
    double misjudgement = 0;
    double tremor = 0; ///< How far out it can be even at the last moment.
};

inline constexpr Flaws humanFlaws{.reactionSteps = 24, .misjudgement = 0.3, .tremor = 24};

/// Plays with the keys. It foresees bounces off the sides, but none off bricks.
class Watcher {
public:
    Watcher(Flaws flaws, std::uint64_t seed) : m_flaws(flaws), m_random(seed) {}

    Input inputFor(const BrickBreaker &game);

private:
    double placeWanted(const BrickBreaker &game) const;

    Flaws m_flaws;
    Random m_random;
    std::deque<double> m_placesSeen;
    double m_error = 0;
    double m_aim = 0;
    int m_steps = 0;
};

/// It is given nothing but the events, and acts on each 200 to 300 ms late. It holds a key for a
/// far pulse and taps it, none too evenly, for a near one. It launches when the guide is silent.
class Listener {
public:
    explicit Listener(std::uint64_t seed) : m_random(seed) {}

    Input inputAfter(std::span<const solo::Event> events);

private:
    struct Pulse {
        solo::Sound sound;
        int soundedAt;
        int noticedAt;
    };

    void actOn(const Pulse &pulse);

    Random m_random;
    std::deque<Pulse> m_pulses;
    Control m_key = Control::ArrowLeft;
    bool m_isHolding = false;
    int m_releaseAt = 0;
    int m_lastPulseAt = 0;
    int m_now = 0;
};

} // namespace gameverse::brick_breaker
