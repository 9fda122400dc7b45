// The game in steps: one key is one turn, and the mine stands still between turns.
#pragma once

#include "games/gold_runner/Mine.h"
#include "realtime/Input.h"

#include <deque>

namespace gameverse::gold_runner {

/// A stride with any fall after it, a dig, or a wait as long as a stride.
struct Turn {
    Order order; ///< Empty for a wait.
    Spot from;
    int ticks = 0;
    std::vector<Happening> happenings;

    /// One that is not possible takes no time.
    bool isPossibleIn(const Mine &mine) const;
    Order nextOrder();
    bool isOverIn(const Mine &mine) const;
};

/// Turns keys into orders. Each press is one, and an arrow that is held goes on until stop().
class TurnKeys {
public:
    void note(Input held, Input pressed);
    std::optional<Order> take();
    void stop() { m_running = {}; }
    /// An arrow has gone on by itself, and is still held.
    bool isHeldOn() const { return m_isHeldOn; }

private:
    std::deque<Order> m_pressed;
    Spot m_running;
    int m_stepsToRepeat = 0;
    bool m_isHeldOn = false;
};

} // namespace gameverse::gold_runner
