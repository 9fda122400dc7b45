// How the tilt, the brake and the ground speed the marble up and slow it down.
#pragma once

#include "games/marble_maze/Boons.h"
#include "games/marble_maze/Room.h"

namespace gameverse::marble_maze {

struct Steering {
    Vector tilt; ///< Downhill, and no longer than 1.
    bool brakes = false;
    bool hops = false;
};

inline Vector accelerationOn(Ground ground, Vector velocity, Steering steering, Boons boons)
{
    constexpr double beltSpeed = 3;
    if (boons.has(Boon::Grip))
        ground = Ground::Floor;
    const Vector slope = steering.tilt * (boons.has(Boon::Quicksilver) ? 14 : 11);
    if (ground == Ground::Ice)
        return slope * 0.65 - velocity * 0.3;
    const double drag = (ground == Ground::Sand ? 4.5 : 1.7) + (steering.brakes ? 6 : 0);
    return slope - (velocity - beltDirection(ground) * beltSpeed) * drag;
}

} // namespace gameverse::marble_maze
