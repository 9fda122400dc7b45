// The way to a goal from anywhere in a room.
#pragma once

#include "games/marble_maze/Room.h"

namespace gameverse::marble_maze {

/// It keeps away from drops where it can.
class Route {
public:
    Route(const Room &room, Vector goal);

    Vector goal() const { return m_goal; }
    Vector nextStop(Vector from) const;
    /// Infinite where there is no way.
    double lengthFrom(Vector place) const;

private:
    Vector m_goal;
    PerTile<double> m_lengths{};
    PerTile<std::size_t> m_next{};
};

} // namespace gameverse::marble_maze
