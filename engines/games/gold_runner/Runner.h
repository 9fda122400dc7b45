// The player's figure, which reads imprecise keys as what they were meant to be.
#pragma once

#include "games/gold_runner/Ground.h"

#include <optional>

namespace gameverse::gold_runner {

inline constexpr int digTicks = 14;

/// What the player asks for during one tick. Each number is -1, 0 or 1.
struct Order {
    Spot steer;
    int dig = 0; ///< The side to dig on.

    bool operator==(const Order &) const = default;
};

class Runner {
public:
    explicit Runner(Spot start) : m_walker(Walker::at(start)) {}

    /// Gives the brick that it begins to dig, if any.
    std::optional<Spot> tick(Order order, const Ground &ground);
    /// Backs away from a hole that has closed just ahead.
    void recoilFrom(Spot spot);
    /// Stands as it would at the next tick, for a game that waits before that.
    void rest() { m_walker.isFalling = m_walker.hasJustArrived = false; }

    const Walker &walker() const { return m_walker; }
    int digTicksLeft() const { return m_digTicksLeft; }

private:
    void setOff(Spot steer, const Ground &ground);
    Spot chosenStep(Spot steer, const Ground &ground) const;
    Spot stepToLineUp(Spot wanted, const Ground &ground) const;
    void steerInStride(Spot steer, const Ground &ground);

    Walker m_walker;
    Spot m_lastStep;            ///< Nothing, after standing still.
    bool m_mayEaseBack = false; ///< This stride only carried on from the one before.
    Spot m_lastSteer;
    Spot m_keptTurn; ///< Asked for while the runner was busy.
    int m_keptDig = 0;
    int m_keptDigTicks = 0;
    int m_digTicksLeft = 0;
};

} // namespace gameverse::gold_runner
