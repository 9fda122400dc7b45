// The audio guide's beacon, which calls the way to tilt: to the next key, and round the dangers.
#pragma once

#include "games/marble_maze/Forecast.h"

namespace gameverse::marble_maze {

/// The nearest key by the way there, the open exit, or where to meet the guardian.
Vector targetIn(const Stage &stage);

class Beacon {
public:
    /// Call it for each step in which the marble rolls or waits to. The pace is the game's speed.
    std::optional<solo::Event> step(const Stage &stage, Input held, double pace);

private:
    void aim(const Stage &stage);
    Input bestKeys(const Stage &stage, Input held, double pace) const;

    std::optional<Route> m_route;
    int m_keysLeft = 0;
    std::optional<Input> m_called;
    int m_stepsSinceChange = 0;
    int m_stepsSincePulse = 0;
};

} // namespace gameverse::marble_maze
