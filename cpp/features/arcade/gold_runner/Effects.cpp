#include "features/arcade/gold_runner/Effects.h"

#include "core/Random.h"
#include "features/arcade/gold_runner/Figures.h"
#include "features/arcade/gold_runner/Scenery.h"
#include "features/arcade/gold_runner/Shapes.h"

namespace gameverse::gold_runner {
namespace {

using solo::faded;

void paintChips(QPainter &painter, Spot spot, const QColor &color, int count, double age)
{
    Random random(indexOf(spot));
    for (int chip = 0; chip < count; ++chip) {
        const QPointF speed(random.between(-1.3, 1.3), random.between(-3.4, -1.6));
        const double size = random.between(0.1, 0.2) * (1 - age * age);
        const QPointF place =
            QPointF(spot.x + 0.45, spot.y + 0.1) + speed * age + QPointF(0, 3.2 * age * age);
        painter.fillRect(QRectF(place, QSizeF(size, size)), color);
    }
}

void paintStars(QPainter &painter, QPointF centre, const QColor &color, double age)
{
    constexpr int count = 6;
    const double reach = 1 - (1 - age) * (1 - age);
    for (int star = 0; star < count; ++star) {
        const QPointF offset = QLineF::fromPolar(reach, 360.0 * star / count + 40 * age).p2();
        paintSparkle(painter, centre + offset, 0.24 * (1 - age), color);
    }
}

} // namespace

void paintHole(QPainter &painter, const Palette &palette, const Hole &hole)
{
    const double depth = std::min(1.5 * (holeTicks - hole.ticksLeft) / digTicks, 1.0);
    painter.fillRect(QRectF(hole.spot.x - 0.02, hole.spot.y - 0.03, 1.04, depth + 0.05),
                     palette.hollow);
}

void paintTeeth(QPainter &painter, const Palette &palette, const Hole &hole, bool shudders)
{
    if (hole.ticksLeft > warningTicks)
        return;
    const double closed = 1 - static_cast<double>(hole.ticksLeft) / warningTicks;
    const double root = 0.42 * closed * closed * closed;
    const double tip = 0.2 + 0.36 * closed + (shudders ? 0.02 * std::sin(hole.ticksLeft) : 0);
    for (const double side : {-1.0, 1.0}) {
        const auto at = [&](double inward, double down) {
            return QPointF(hole.spot.x + 0.5 + side * (0.5 - inward), hole.spot.y + down);
        };
        const std::array teeth{at(0, 0),       at(root, 0),  at(tip, 0.17),
                               at(root, 0.33), at(tip, 0.5), at(root, 0.67),
                               at(tip, 0.83),  at(root, 1),  at(0, 1)};
        painter.setBrush(palette.warning);
        painter.drawPolygon(teeth.data(), teeth.size());
        painter.fillRect(QRectF(at(0, 0), at(root, 1)).normalized(), palette.brick);
    }
}

void paintBurst(QPainter &painter, const Palette &palette, Happening happening, double age)
{
    using enum Happening::Kind;
    const Spot spot = happening.spot;
    const QPointF centre = solo::toPoint(spot.centre());
    switch (happening.kind) {
    case Dug:
        return paintChips(painter, spot, palette.brick.lighter(115), 9, age);
    case Trapped:
        return paintChips(painter, spot, palette.bar, 5, age);
    case Closed:
        return painter.fillRect(squareOf(spot), faded(palette.warning, 0.6 - 2 * age));
    case Taken:
        return paintStars(painter, centre, palette.gold, age);
    case Buried:
        return paintStars(painter, centre, palette.guard, age);
    case Stolen:
    case Returned:
        return paintRing(painter, centre, 1 - 0.6 * age, faded(palette.guard, 1 - age));
    case Dropped:
        return paintRing(painter, centre, 0.4 + 0.6 * age, faded(palette.gold, 1 - age));
    case ExitShown:
        return paintStars(painter, centre + QPointF(0, 0.4), palette.exit, age);
    case Closing:
        return;
    }
}

} // namespace gameverse::gold_runner
