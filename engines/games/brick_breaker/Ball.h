// A ball, and its swept flight among the bricks.
#pragma once

#include "games/brick_breaker/Wall.h"

namespace gameverse::brick_breaker {

/// What a ball met in a flight.
struct Impacts {
    std::vector<Damage> damage;
    bool hasHitFrame = false;
};

/// It collides as a square, so that a bounce is always a mirror image that a player can foresee.
struct Ball {
    /// After flying so far without touching the paddle or harming a brick, it turns into a ghost
    /// at the next unbreakable one. That ends every loop.
    static constexpr double patience = 2000;

    solo::Motion place;
    Vector heading; ///< Of length 1, and never along an axis.
    /// Where it rests on the paddle, from -1 at the left end to 1.
    std::optional<double> heldAt;
    double secondsHeld = 0;
    double idleDistance = 0;
    bool isGhost = false;          ///< It passes through unbreakable bricks until it is returned.
    std::array<Vector, 12> wake{}; ///< Its last places, the latest first.

    /// Stops short on reaching field::returnLine from above. Returns how far it went.
    double fly(double distance, Wall &wall, Impacts &impacts);
    bool isAtPaddleHeight() const;
    bool isPastSaving() const;
};

/// Upwards, and the flatter the nearer to an end of the paddle: -1 is the left one, 1 the right.
Vector headingOffPaddle(double contact);

struct Arrival {
    double x = 0;
    double distance = 0; ///< Along the ball's path.
};

/// Where a ball will come down to the paddle, after every bounce on its way.
Arrival arrivalOf(Ball ball, Wall wall);

} // namespace gameverse::brick_breaker
