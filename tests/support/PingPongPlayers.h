// Scripted stand-ins for people at Ping Pong's left paddle. All of them react 250 ms late.
#pragma once

#include "games/ping_pong/Guide.h"
#include "games/ping_pong/PingPong.h"

#include <deque>

namespace gameverse::testing {

inline constexpr int reactionSteps = stepsIn(std::chrono::milliseconds(250));

inline Input pressing(int direction)
{
    return Input().with(Control::ArrowUp, direction < 0).with(Control::ArrowDown, direction > 0);
}

/// Hands back what it is given, a reaction time later.
template <class Value>
class Delay {
public:
    Value pass(Value value)
    {
        m_queue.push_back(std::move(value));
        Value oldest = m_queue.front();
        m_queue.pop_front();
        return oldest;
    }

private:
    std::deque<Value> m_queue = std::deque<Value>(reactionSteps);
};

/// Sees the ball late, judges where it will arrive with some error, and knows where its own hand
/// is.
class Watcher {
public:
    struct Style {
        double error = 0; ///< At most, in pixels.
        double angle = 0; ///< How far from the paddle's middle it means to hit.
    };

    Watcher(Style style, std::uint64_t seed) : m_style(style), m_random(seed) {}

    Input react(const ping_pong::Court &now)
    {
        using ping_pong::Court;
        const Court seen = m_eyes.pass(now);
        const bool isIncoming = seen.receiver() == Side::First;
        if (!isIncoming)
            m_offset = m_random.between(-1, 1) * m_style.error
                + m_random.among(std::array{-1, 1}) * m_style.angle;
        const double gap = (isIncoming ? seen.arrival().y + m_offset : Court::height / 2)
            - now.paddle(Side::First);
        return pressing(static_cast<int>(gap / 4));
    }

private:
    Style m_style;
    Random m_random;
    Delay<ping_pong::Court> m_eyes;
    double m_offset = 0;
};

/// Knows nothing but the guide's pitches. It answers one with a short or a long press, which it
/// times inexactly, and then waits for a pulse that can reflect that press.
class Listener {
public:
    explicit Listener(std::uint64_t seed) : m_random(seed) {}

    Input react(std::optional<ping_pong::Aim> pulse)
    {
        using ping_pong::Aim;
        const auto heard = m_ears.pass(pulse);
        --m_pressSteps;
        if (heard && heard != Aim::OnPaddle && m_pressSteps < -reactionSteps) {
            const bool isFar = heard == Aim::FarAbove || heard == Aim::FarBelow;
            m_direction = heard < Aim::OnPaddle ? -1 : 1;
            m_pressSteps = static_cast<int>((isFar ? 0.35 : 0.15) * m_random.between(0.75, 1.25)
                                            * stepsPerSecond);
        }
        return pressing(m_pressSteps > 0 ? m_direction : 0);
    }

private:
    Random m_random;
    Delay<std::optional<ping_pong::Aim>> m_ears;
    int m_direction = 0;
    int m_pressSteps = -reactionSteps;
};

} // namespace gameverse::testing
