// What lies behind Brick Breaker's play: a sky and hills of each level's own, and the frame.
#pragma once

#include "features/arcade/brick_breaker/Palette.h"

namespace gameverse::brick_breaker {

void paintScenery(QPainter &painter, const Palette &palette, int level);

} // namespace gameverse::brick_breaker
