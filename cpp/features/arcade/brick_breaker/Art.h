// The drawings of Brick Breaker's pieces, each centred on the origin.
#pragma once

#include "features/arcade/brick_breaker/Palette.h"

namespace gameverse::brick_breaker::art {

void drawBrick(QPainter &painter, const Palette &palette, const Brick &brick);
/// A power-up's symbol, on a disc if it helps and on a pointed badge if it hinders.
void drawCapsule(QPainter &painter, const Palette &palette, Power power);
void drawGlow(QPainter &painter, const QColor &color, double radius);
void drawBolt(QPainter &painter, const QColor &color);

} // namespace gameverse::brick_breaker::art
