// Turns a clock that is read at any rate into steps of exactly 1/120 s.
#pragma once

#include "realtime/Input.h"

#include <chrono>
#include <deque>

namespace gameverse {

inline constexpr int stepsPerSecond = 120;

constexpr int stepsIn(std::chrono::milliseconds time)
{
    return static_cast<int>((time.count() * stepsPerSecond + 500) / 1000);
}

/// Each step gets the input of its own moment, so the frame rate has no say in a game.
class FixedStepLoop {
public:
    /// Both a nanosecond and a step are whole numbers of these.
    using Time = std::chrono::duration<std::int64_t, std::ratio<1, 3'000'000'000>>;
    static constexpr Time stepLength = Time(std::chrono::seconds(1)) / stepsPerSecond;
    /// A longer gap between readings is a stall. It is skipped, not caught up on.
    static constexpr Time longestGap = std::chrono::milliseconds(100);

    /// Also releases every control.
    void startAt(Time now)
    {
        m_stepStart = m_now = now;
        m_input = {};
        m_changes.clear();
    }

    /// Changes must come in the order in which they happened.
    void changeInput(Time at, Input input) { m_changes.push_back({at, input}); }

    /// Calls step(input) for each step that has fully passed, for as long as it returns true.
    template <class Step>
    void advanceTo(Time now, Step step)
    {
        if (now - m_now > longestGap)
            m_stepStart += now - m_now - stepLength;
        m_now = now;
        while (m_stepStart + stepLength <= now) {
            m_stepStart += stepLength;
            takeChanges();
            if (!step(m_input))
                m_stepStart = now;
        }
    }

    /// How far the last reading was into the next step, from 0 to 1: what to interpolate by.
    double fraction() const
    {
        return static_cast<double>((m_now - m_stepStart).count()) / stepLength.count();
    }

private:
    struct Change {
        Time at;
        Input input;
    };

    /// Each press and each release lasts for a step at least, as a screen reader may pass both on
    /// at once. What follows an action waits for the next step too.
    void takeChanges()
    {
        const Input before = m_input;
        while (!m_changes.empty() && m_changes.front().at < m_stepStart
               && !m_input.pressedSince(before).holdsAnAction()) {
            const Input next = m_changes.front().input;
            if (((before.bits() ^ m_input.bits()) & (m_input.bits() ^ next.bits())) != 0)
                return;
            m_input = next;
            m_changes.pop_front();
        }
    }

    Time m_now{};
    Time m_stepStart{};
    Input m_input;
    std::deque<Change> m_changes;
};

} // namespace gameverse
