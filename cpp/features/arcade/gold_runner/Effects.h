// Holes as they open and close, and the bursts that mark what has just happened.
#pragma once

#include "features/arcade/gold_runner/Palette.h"
#include "games/gold_runner/Mine.h"

namespace gameverse::gold_runner {

void paintHole(QPainter &painter, const Palette &palette, const Hole &hole);
/// The warning that a hole is closing. It goes over whoever is inside.
void paintTeeth(QPainter &painter, const Palette &palette, const Hole &hole, bool shudders);
/// The age goes from 0 to 1.
void paintBurst(QPainter &painter, const Palette &palette, Happening happening, double age);

} // namespace gameverse::gold_runner
