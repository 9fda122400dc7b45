// The pieces that are stamped. Bricks change too often to be part of the backdrop.
#pragma once

#include "features/arcade/brick_breaker/Palette.h"

namespace gameverse::brick_breaker {

struct Sprites {
    QPainter &painter;
    solo::Stamps &stamps;
    const Palette &palette;

    void stampBricks(const Wall &wall) const;
    void stampCapsule(Power power, Vector place) const;
    /// A small capsule.
    void stampBadge(Power power, Vector place) const;
    void stampGlow(Vector place) const;
};

} // namespace gameverse::brick_breaker
