// The parts of the table that never move: the painted sky below the lamps, and what stands on it.
#pragma once

#include "features/arcade/pinball/Palette.h"

namespace gameverse::pinball {

void paintFloor(QPainter &painter, const Palette &palette);
void paintFurniture(QPainter &painter, const Palette &palette);

} // namespace gameverse::pinball
