// The parts of a level that stand still: the cave, its ground, ladders, bars and doors.
#pragma once

#include "features/arcade/gold_runner/Palette.h"
#include "games/gold_runner/Level.h"

namespace gameverse::gold_runner {

/// Of rock at each side of the map, and of air above it, in cells.
inline constexpr double margin = 0.3;

inline QRectF squareOf(Spot spot)
{
    return {static_cast<double>(spot.x), static_cast<double>(spot.y), 1, 1};
}

/// These paint in cells, from the map's top left. The seed shapes the cave behind the level.
void paintScenery(QPainter &painter, const Palette &palette, const Level &level, int seed);
void paintLadder(QPainter &painter, Spot spot, const QColor &color);
void paintOpenExit(QPainter &painter, const Palette &palette, Spot spot, double bob);

} // namespace gameverse::gold_runner
