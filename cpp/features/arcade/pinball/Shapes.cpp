#include "features/arcade/pinball/Shapes.h"

#include <QtMath>

namespace gameverse::pinball {

using solo::toPoint;

QPolygonF polygonOf(const Outline &outline)
{
    QPolygonF polygon;
    std::ranges::transform(outline, std::back_inserter(polygon), toPoint);
    return polygon;
}

QPolygonF starAt(Vector centre, double radius, int points)
{
    QPolygonF star;
    for (int corner = 0; corner < points * 2; ++corner) {
        const double reach = corner % 2 == 0 ? radius : radius * 0.45;
        star << toPoint(onCircle({centre, reach}, 180.0 * corner / points));
    }
    return star;
}

QPolygonF placed(const QPolygonF &shape, Vector place, double degrees)
{
    return QTransform().translate(place.x, place.y).rotate(degrees).map(shape);
}

QPolygonF taperBetween(Circle from, Circle to)
{
    const Vector along = to.centre - from.centre;
    const double heading = qRadiansToDegrees(std::atan2(along.x, -along.y));
    QPolygonF hull;
    for (int degrees = -90; degrees <= 90; degrees += 30)
        hull << toPoint(onCircle(to, heading + degrees));
    for (int degrees = 90; degrees <= 270; degrees += 30)
        hull << toPoint(onCircle(from, heading + degrees));
    return hull;
}

Vector onCircle(Circle circle, double degrees)
{
    const double angle = qDegreesToRadians(degrees);
    return circle.centre + Vector{std::sin(angle), -std::cos(angle)} * circle.radius;
}

void fillCircle(QPainter &painter, Circle circle, const QBrush &brush)
{
    painter.setBrush(brush);
    painter.drawEllipse(toPoint(circle.centre), circle.radius, circle.radius);
}

void fillPolygon(QPainter &painter, const QPolygonF &polygon, const QBrush &brush)
{
    painter.setBrush(brush);
    painter.drawPolygon(polygon);
}

void strokeCircle(QPainter &painter, Circle circle, const QPen &pen)
{
    painter.setPen(pen);
    fillCircle(painter, circle, Qt::NoBrush);
    painter.setPen(Qt::NoPen);
}

void strokeLine(QPainter &painter, const QPolygonF &line, const QPen &pen)
{
    painter.setPen(pen);
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
}

void fillGlow(QPainter &painter, Circle circle, const QColor &color)
{
    QRadialGradient glow(toPoint(circle.centre), circle.radius);
    glow.setColorAt(0, color);
    glow.setColorAt(1, solo::faded(color, 0));
    fillCircle(painter, circle, glow);
}

} // namespace gameverse::pinball
