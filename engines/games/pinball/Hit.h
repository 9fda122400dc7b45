// What a ball has touched or rolled over: all that the rules learn from the physics.
#pragma once

#include "realtime/Vector.h"

#include <cstdint>

namespace gameverse::pinball {

enum class Part : std::uint8_t {
    Wall,
    Flipper,
    Bumper,
    Slingshot,
    Target,
    Lane,
    Inlane,
    Outlane,
    Orbit,
    Hole,
    Drain,
};

struct Hit {
    Part part = Part::Wall;
    std::size_t index = 0; ///< Among the table's parts of that kind.
    solo::Vector place;    ///< The ball's.
};

} // namespace gameverse::pinball
