#include "features/arcade/marble_maze/Canvas.h"

#include <QVarLengthArray>

namespace gameverse::marble_maze {
namespace {

using solo::toPoint;
using Corners = QVarLengthArray<QPointF, 64>;

void fill(QPainter &painter, const Corners &corners, const QColor &color)
{
    painter.setBrush(color);
    painter.drawPolygon(corners.data(), static_cast<int>(corners.size()));
}

} // namespace

void Canvas::stamp(std::string_view name, int pose, Vector middle, double reach,
                   const Drawing &draw) const
{
    const solo::Stamp stamp{std::hash<std::string_view>()(name), static_cast<std::size_t>(pose),
                            solo::squareAbout({}, reach), middle};
    m_stamps.draw(m_painter, stamp, [&](QPainter &once) { draw(Canvas(once, colors, m_stamps)); });
}

void Canvas::disc(Vector middle, double radius, const QBrush &brush) const
{
    m_painter.setBrush(brush);
    m_painter.drawEllipse(toPoint(middle), radius, radius);
}

void Canvas::ring(Vector middle, double radius, double width, const QColor &color) const
{
    arc(middle, radius, width, 1, color);
}

void Canvas::arc(Vector middle, double radius, double width, double share,
                 const QColor &color) const
{
    constexpr int sides = 28;
    Corners corners(2 * sides + 2);
    for (int corner = 0; corner <= sides; ++corner) {
        const Vector out = heading(fullTurn * (share * corner / sides - 0.25));
        corners[corner] = toPoint(middle + out * (radius + width / 2));
        corners[2 * sides + 1 - corner] = toPoint(middle + out * (radius - width / 2));
    }
    fill(m_painter, corners, color);
}

void Canvas::box(Vector middle, Vector halfSize, const QBrush &brush) const
{
    m_painter.fillRect(QRectF(toPoint(middle - halfSize), toPoint(middle + halfSize)), brush);
}

void Canvas::patch(Vector middle, Vector halfSize, const QBrush &brush) const
{
    // An edge that falls on half a pixel could otherwise be rounded away from both neighbours.
    constexpr Vector overlap{1e-4, 1e-4};
    roughly([&](const Canvas &rough) { rough.box(middle, halfSize + overlap, brush); });
}

void Canvas::roughly(const Drawing &draw) const
{
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    draw(*this);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void Canvas::line(Vector from, Vector to, double width, const QColor &color) const
{
    const Vector side = Vector{from.y - to.y, to.x - from.x}.withLength(width / 2);
    shape({}, {from + side, to + side, to - side, from - side}, color);
}

void Canvas::shape(Vector origin, std::initializer_list<Vector> corners, const QColor &color,
                   Vector axis) const
{
    Corners placed;
    for (const Vector corner : corners)
        placed.append(toPoint(origin + axis * corner.x + Vector{-axis.y, axis.x} * corner.y));
    fill(m_painter, placed, color);
}

void Canvas::star(Vector middle, int points, double inner, double outer, double angle,
                  const QColor &color) const
{
    Corners corners;
    for (int point = 0; point < points; ++point) {
        corners.append(toPoint(middle + heading(angle + fullTurn * point / points) * outer));
        corners.append(
            toPoint(middle + heading(angle + fullTurn * (point + 0.5) / points) * inner));
    }
    fill(m_painter, corners, color);
}

void Canvas::chevron(Vector middle, Vector axis, const QColor &color) const
{
    shape(middle, {{0.6, 0}, {-0.2, 1}, {-0.6, 1}, {0.1, 0}, {-0.6, -1}, {-0.2, -1}}, color, axis);
}

void Canvas::shadow(Vector middle, double radius) const
{
    if (!colors.isPlain)
        disc(middle + Vector{0.06, 0.1}, radius, faded(colors.depth, 0.3));
}

} // namespace gameverse::marble_maze
