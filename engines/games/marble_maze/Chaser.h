// A hunter that floats over pits, and takes the shortest way round the walls to the marble.
#pragma once

#include "games/marble_maze/Room.h"

namespace gameverse::marble_maze {

class Chaser {
public:
    static constexpr double radius = 0.36;
    static constexpr double speed = 2.2;

    /// It sleeps for a moment, to give the marble a start.
    explicit Chaser(Vector lair) : m_motion{lair, lair} {}

    void advance(double seconds, const Room &room, Vector marble);
    void holdStill() { m_motion.jumpTo(m_motion.now); }
    void knockOut(double seconds) { m_sleepLeft = seconds; }

    const solo::Motion &motion() const { return m_motion; }
    Vector velocity() const { return m_velocity; }
    /// Asleep, it is harmless.
    bool isAwake() const { return m_sleepLeft <= 0; }

private:
    Vector nextStop(const Room &room, Vector marble);

    solo::Motion m_motion;
    Vector m_velocity;
    double m_sleepLeft = 1.5;
    std::optional<std::size_t> m_goal; ///< The tile that the distances are to.
    PerTile<int> m_distances{};
};

} // namespace gameverse::marble_maze
