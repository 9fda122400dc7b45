#include "features/arcade/brick_breaker/Art.h"

#include <QPainterPath>

#include <numbers>

namespace gameverse::brick_breaker::art {
namespace {

using solo::faded;
using solo::mixed;

constexpr QRectF face(-field::brickWidth / 2 + 1.5, -field::brickHeight / 2 + 1.5,
                      field::brickWidth - 3, field::brickHeight - 3);

using solo::penOf;

void stroke(QPainter &painter, const QPen &pen, const QPolygonF &points)
{
    QPainterPath path;
    path.addPolygon(points);
    painter.strokePath(path, pen);
}

QPolygonF starOf(int points, double outer, double inner)
{
    QPolygonF star;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const double angle = std::numbers::pi * corner / points;
        star << QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? outer : inner);
    }
    return star;
}

QPainterPath heartOf(double size)
{
    QPainterPath heart({0, 0.95});
    heart.cubicTo(-1.9, -0.3, -0.6, -1.45, 0, -0.45);
    heart.cubicTo(0.6, -1.45, 1.9, -0.3, 0, 0.95);
    return QTransform::fromScale(size, size).map(heart);
}

QBrush glazeOf(const Palette &palette, const QColor &color, double halfHeight)
{
    if (palette.isFlat)
        return color;
    QLinearGradient glaze(0, -halfHeight, 0, halfHeight);
    glaze.setColorAt(0, mixed(color, Qt::white, palette.isLight ? 0.16F : 0.3F));
    glaze.setColorAt(0.5, color);
    glaze.setColorAt(1, mixed(color, Qt::black, 0.2F));
    return glaze;
}

void drawTile(QPainter &painter, const Palette &palette, const QColor &color)
{
    painter.setBrush(glazeOf(palette, color, face.height() / 2));
    painter.drawRoundedRect(face, 4.5, 4.5);
    if (palette.isFlat)
        return;
    painter.setBrush(faded(Qt::white, 0.32));
    painter.drawRoundedRect(QRectF(face.left() + 4, face.top() + 2, face.width() - 8, 3), 1.5, 1.5);
}

/// A frame, and a stud for each hit that it will take. It is cracked before the last.
void drawArmour(QPainter &painter, const Palette &palette, int hitsLeft)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(penOf(palette.ink, 1.5));
    painter.drawRoundedRect(face.adjusted(3.5, 3.5, -3.5, -3.5), 2, 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette.ink);
    for (int stud = 0; stud < hitsLeft; ++stud)
        painter.drawEllipse(QPointF((stud - (hitsLeft - 1) / 2.0) * 12, 0), 3.6, 3.6);
    if (hitsLeft > 1)
        return;
    stroke(painter, penOf(palette.ink, 1.7), {{-19, -11}, {-13, -3}, {-18, 2}, {-11, 11}});
    stroke(painter, penOf(palette.ink, 1.7), {{12, -11}, {17, -4}, {12, 2}, {20, 11}});
}

void drawStripes(QPainter &painter, const Palette &palette)
{
    painter.fillRect(face, glazeOf(palette, palette.steel, face.height() / 2));
    const QRectF inside = face.adjusted(2.5, 2.5, -2.5, -2.5);
    painter.setBrush(faded(palette.ink, palette.isLight ? 0.7 : 1));
    for (int stripe = -3; stripe < 3; ++stripe) {
        const double x = stripe * 13.0;
        const QPolygonF band{{x - 7, 12}, {x + 13, -12}, {x + 20, -12}, {x, 12}};
        painter.drawPolygon(band.intersected(inside));
    }
}

/// Hollow, so that its sign stands out from the solid bricks around it.
void drawCasket(QPainter &painter, const Palette &palette, Kind kind, const QColor &color)
{
    painter.setBrush(mixed(palette.ink, color, palette.isFlat ? 0 : 0.16F));
    painter.setPen(penOf(color, 2.2));
    painter.drawRoundedRect(face.adjusted(1, 1, -1, -1), 4, 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    if (kind == Kind::Life) {
        painter.drawPath(heartOf(8));
    } else if (kind == Kind::Bonus) {
        painter.drawPolygon(starOf(5, 9.2, 4).translated(0, 0.8));
    } else {
        painter.drawPolygon(QTransform::fromScale(2.5, 1).map(starOf(12, 9.5, 4.6)));
        painter.setBrush(palette.ink);
        painter.drawEllipse(QPointF(), 3, 3);
    }
}

/// One half of a symbol that is the same on both sides.
void drawHalfSymbol(QPainter &painter, Power power, const QPen &pen)
{
    if (power == Power::Wide) {
        stroke(painter, pen, {{0, 0}, {7, 0}});
        painter.drawPolygon(QPolygonF{{5, -6}, {12.5, 0}, {5, 6}});
    } else if (power == Power::Narrow) {
        stroke(painter, pen, {{7, 0}, {11, 0}});
        painter.drawPolygon(QPolygonF{{8, -6.5}, {1, 0}, {8, 6.5}});
    } else {
        // A magnet.
        QPainterPath arm({6, -4});
        arm.lineTo(6, 2.5);
        arm.arcTo(QRectF(-6, -3.5, 12, 12), 0, -95);
        painter.strokePath(arm, QPen(pen.color(), 4.6, Qt::SolidLine, Qt::FlatCap));
        painter.drawRect(QRectF(3.7, -8.8, 4.6, 3.5));
    }
}

void drawSymbol(QPainter &painter, Power power, const QColor &ink)
{
    const QPen pen = penOf(ink, 2.8);
    painter.setBrush(ink);
    switch (power) {
    case Power::Slow: // An hourglass.
        painter.drawPolygon(QPolygonF{{-6, -8}, {6, -8}, {1, 0}, {6, 8}, {-6, 8}, {-1, 0}});
        stroke(painter, pen, {{-6, -8}, {6, -8}});
        stroke(painter, pen, {{-6, 8}, {6, 8}});
        break;
    case Power::Fast:
        for (const double x : {-7.0, 1.5})
            stroke(painter, pen, {{x, -6}, {x + 6, 0}, {x, 6}});
        break;
    case Power::Multiball:
        for (const QPointF centre : {QPointF(0, -6), QPointF(-5.6, 3.8), QPointF(5.6, 3.8)})
            painter.drawEllipse(centre, 4.2, 4.2);
        break;
    case Power::ExtraLife:
        painter.drawPath(heartOf(10));
        break;
    default:
        painter.save();
        // An upright magnet looks like a face.
        painter.rotate(power == Power::Sticky ? 45 : 0);
        drawHalfSymbol(painter, power, pen);
        painter.scale(-1, 1);
        drawHalfSymbol(painter, power, pen);
        painter.restore();
    }
}

} // namespace

void drawBrick(QPainter &painter, const Palette &palette, const Brick &brick)
{
    if (brick.kind == Kind::Unbreakable) {
        drawStripes(painter, palette);
    } else if (brick.kind == Kind::Plain || brick.kind == Kind::Tough) {
        drawTile(painter, palette, palette.of(brick));
        if (brick.kind == Kind::Tough)
            drawArmour(painter, palette, brick.hitsLeft);
    } else {
        drawCasket(painter, palette, brick.kind, palette.of(brick));
    }
}

void drawCapsule(QPainter &painter, const Palette &palette, Power power)
{
    constexpr double radius = Capsule::radius;
    painter.setBrush(glazeOf(palette, palette.of(power), radius));
    // The rim parts it from the bricks that it falls past.
    painter.setPen(penOf(palette.sky, 1.6));
    if (isHandicap(power))
        painter.drawPolygon(starOf(8, radius + 5, radius - 2));
    else
        painter.drawEllipse(QPointF(), radius + 1, radius + 1);
    painter.setPen(Qt::NoPen);
    drawSymbol(painter, power, palette.ink);
}

void drawGlow(QPainter &painter, const QColor &color, double radius)
{
    QRadialGradient glow({}, radius);
    glow.setColorAt(0, color);
    glow.setColorAt(0.5, faded(color, color.alphaF() * 0.35));
    glow.setColorAt(1, faded(color, 0));
    painter.setBrush(glow);
    painter.drawEllipse(QPointF(), radius, radius);
}

void drawBolt(QPainter &painter, const QColor &color)
{
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{{4, -12}, {-7, 2}, {-1, 2}, {-4, 12}, {7, -3}, {1, -3}});
}

} // namespace gameverse::brick_breaker::art
