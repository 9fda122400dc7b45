#include "features/arcade/gold_runner/Shapes.h"

namespace gameverse::gold_runner {
namespace {

/// Angles are in degrees, anticlockwise from the right.
void addArc(QPolygonF &outline, QPointF centre, double radius, double from, double sweep, int sides)
{
    for (int corner = 0; corner <= sides; ++corner)
        outline << centre + QLineF::fromPolar(radius, from + sweep * corner / sides).p2();
}

} // namespace

void fill(QPainter &painter, std::initializer_list<QPointF> corners, const QColor &color)
{
    painter.setBrush(color);
    painter.drawPolygon(corners.begin(), static_cast<int>(corners.size()));
}

void stroke(QPainter &painter, std::initializer_list<QPointF> points, const QColor &color,
            double width)
{
    painter.setBrush(color);
    QPolygonF outline;
    for (const auto *to = points.begin() + 1; to != points.end(); ++to) {
        const QLineF line(*(to - 1), *to);
        outline.clear();
        addArc(outline, line.p1(), width / 2, line.angle() + 90, 180, 4);
        addArc(outline, line.p2(), width / 2, line.angle() - 90, 180, 4);
        painter.drawPolygon(outline);
    }
}

void paintDisc(QPainter &painter, QPointF centre, double radius, const QColor &color)
{
    QPolygonF outline;
    addArc(outline, centre, radius, 0, 360, 14);
    painter.setBrush(color);
    painter.drawPolygon(outline);
}

void paintRing(QPainter &painter, QPointF centre, double radius, const QColor &color, double share)
{
    constexpr int sides = 32;
    const double sweep = 360 * share;
    QPolygonF outline;
    addArc(outline, centre, radius + 0.05, 90, -sweep, sides);
    addArc(outline, centre, radius - 0.05, 90 - sweep, sweep, sides);
    painter.setBrush(color);
    painter.drawPolygon(outline);
}

} // namespace gameverse::gold_runner
