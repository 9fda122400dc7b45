// Shards, flashes, sparks and trails: all that Reduced Motion leaves out.
#pragma once

#include "features/arcade/brick_breaker/Palette.h"
#include "games/brick_breaker/BrickBreaker.h"

namespace gameverse::brick_breaker {

void paintTraces(QPainter &painter, const Palette &palette, const BrickBreaker &game);
void paintWake(QPainter &painter, const QColor &color, const Ball &ball, Vector head);

} // namespace gameverse::brick_breaker
