// The runner, the guards and the gold, each about one cell tall and centred on the origin.
#pragma once

#include "features/arcade/gold_runner/Palette.h"

namespace gameverse::gold_runner {

enum class Stance : std::uint8_t { Stand, Run, Climb, Hang, Fall, Dig, Struggle, Cheer, Slump };

/// The figure faces right. The phase goes from 0 to 1 in each cycle of its movement.
struct Gait {
    Stance stance = Stance::Stand;
    double phase = 0;
};

void paintRunner(QPainter &painter, const Palette &palette, Gait gait);
void paintGuard(QPainter &painter, const Palette &palette, Gait gait, bool carriesGold);
void paintGold(QPainter &painter, const Palette &palette, QPointF centre);
void paintSparkle(QPainter &painter, QPointF centre, double radius, const QColor &color);

} // namespace gameverse::gold_runner
