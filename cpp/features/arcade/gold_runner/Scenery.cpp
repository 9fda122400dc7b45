#include "features/arcade/gold_runner/Scenery.h"

#include "core/Random.h"

#include <QPainterPath>

namespace gameverse::gold_runner {
namespace {

using solo::faded;
using solo::mixed;

constexpr QRectF whole(-margin, -margin, columns + 2 * margin, rows + margin);

template <class Paint>
void forEachTile(const Level &level, Tile tile, Paint paint)
{
    for (Spot spot; spot.y < rows; ++spot.y) {
        for (spot.x = 0; spot.x < columns; ++spot.x) {
            if (level.at(spot) == tile)
                paint(spot);
        }
    }
}

/// A row of stalactites, or with a negative reach of stalagmites.
void paintCrags(QPainter &painter, Random &random, double base, double reach)
{
    QPolygonF crags{{-1, base}};
    for (double x = -1; x < columns + 1;) {
        const double width = random.between(1.2, 3.2);
        const double height = reach * random.between(0.35, 1);
        crags << QPointF(x + width * 0.3, base + height * 0.45)
              << QPointF(x + width * 0.5, base + height)
              << QPointF(x + width * 0.72, base + height * 0.4)
              << QPointF(x + width, base + reach * 0.2);
        x += width;
    }
    painter.drawPolygon(crags << QPointF(columns + 4, base));
}

void paintGlow(QPainter &painter, QPointF centre, double radius, const QColor &color)
{
    QRadialGradient glow(centre, radius);
    glow.setColorAt(0, color);
    glow.setColorAt(0.45, faded(color, color.alphaF() * 0.35));
    glow.setColorAt(1, faded(color, 0));
    painter.setBrush(glow);
    painter.drawEllipse(centre, radius, radius);
}

void paintCave(QPainter &painter, const Palette &palette, const Level &level, Random &random)
{
    QLinearGradient air(0, 0, 0, rows);
    air.setColorAt(0, palette.caveTop);
    air.setColorAt(1, palette.caveBottom);
    painter.fillRect(whole, air);
    if (palette.isPlain)
        return;
    painter.setBrush(faded(palette.rock, 0.07));
    for (const double reach : {9.0, 5.0}) {
        paintCrags(painter, random, rows, -reach);
        paintCrags(painter, random, -margin, reach * 0.7);
    }
    if (!palette.hasLamps)
        return;
    // Lamps hang under the floors, too dim and too small to be taken for gold.
    forEachTile(level, Tile::Air, [&](Spot spot) {
        if (spot.y == 0 || !isSolid(level.at(spot + upward))
            || level.at(spot + downward) != Tile::Air || (spot.x + 3 * spot.y) % 7 != 0)
            return;
        const QPointF bulb(spot.x + 0.5, spot.y + 0.24);
        paintGlow(painter, bulb, 2.6, faded(QColor(0xFFD9A0), 0.2));
        painter.setBrush(faded(palette.bar, 0.55));
        painter.drawChord(QRectF(bulb.x() - 0.17, spot.y + 0.06, 0.34, 0.34), 0, 180 * 16);
        painter.drawRect(QRectF(bulb.x() - 0.02, spot.y, 0.04, 0.07));
        painter.setBrush(QColor(0xFFF1D6));
        painter.drawEllipse(bulb, 0.07, 0.06);
    });
}

/// Overlaps its neighbours a little, so that no seam shows between them.
void fillCell(QPainter &painter, Spot spot, const QColor &color)
{
    painter.fillRect(squareOf(spot).adjusted(-0.01, -0.01, 0.01, 0.01), color);
}

void paintBrick(QPainter &painter, const Palette &palette, Spot spot, Random &random)
{
    fillCell(painter, spot, palette.mortar);
    // Each cell is whole in itself, so that it is plain how much one dig takes out.
    constexpr std::array<QRectF, 3> blocks{
        {{0.03, 0.02, 0.94, 0.45}, {0.03, 0.53, 0.44, 0.44}, {0.53, 0.53, 0.44, 0.44}}};
    for (const QRectF &shape : blocks) {
        const QRectF block = shape.translated(spot.x, spot.y);
        const QColor face = palette.brick.lighter(palette.isPlain ? 100 : 97 + random.below(14));
        painter.setBrush(face);
        painter.drawRoundedRect(block, 0.06, 0.06);
        if (palette.isPlain)
            continue;
        painter.fillRect(QRectF(block.left() + 0.04, block.top(), block.width() - 0.08, 0.07),
                         mixed(face, Qt::white, 0.28F));
        painter.fillRect(QRectF(block.left(), block.bottom() - 0.07, block.width(), 0.07),
                         faded(palette.mortar, 0.3));
    }
}

void paintRock(QPainter &painter, const Palette &palette, const Level &level, Spot spot,
               Random &random)
{
    fillCell(painter, spot, palette.rock);
    if (palette.isPlain)
        return;
    const QRectF square = squareOf(spot);
    const QPointF peak =
        square.topLeft() + QPointF(random.between(0.25, 0.75), random.between(0.25, 0.75));
    const std::array corners{square.bottomLeft(), square.topLeft(), square.topRight(),
                             square.bottomRight()};
    for (std::size_t side = 0; side < corners.size(); ++side) {
        painter.setBrush(faded(side < 2 ? Qt::white : Qt::black, random.between(0.01, 0.1)));
        painter.drawPolygon(QPolygonF{corners[side], corners[(side + 1) % corners.size()], peak});
    }
    if (!isSolid(level.at(spot + upward)))
        painter.fillRect(QRectF(spot.x, spot.y, 1, 0.08), mixed(palette.rock, Qt::white, 0.35F));
}

void paintBar(QPainter &painter, const Palette &palette, const Level &level, Spot spot)
{
    painter.fillRect(QRectF(spot.x - 0.01, spot.y + 0.06, 1.02, 0.09), palette.bar);
    painter.setBrush(palette.bar);
    for (const int side : {-1, 1}) {
        if (level.at(spot + Spot{side, 0}) != Tile::Bar)
            painter.drawEllipse(QPointF(spot.x + 0.5 + side * 0.5, spot.y + 0.105), 0.11, 0.11);
    }
}

QPainterPath archAt(Spot spot)
{
    QPainterPath arch({0.06, 1});
    arch.arcTo(QRectF(0.06, -0.12, 0.88, 0.88), 180, -180);
    arch.lineTo(0.94, 1);
    return arch.translated(spot.x, spot.y);
}

void paintDoor(QPainter &painter, const Palette &palette, Spot spot, const QColor &frame)
{
    painter.setPen(QPen(frame, 0.08, Qt::SolidLine, Qt::FlatCap));
    painter.setBrush(palette.hollow);
    painter.drawPath(archAt(spot));
    painter.setPen(Qt::NoPen);
}

} // namespace

void paintScenery(QPainter &painter, const Palette &palette, const Level &level, int seed)
{
    Random random(static_cast<std::uint64_t>(seed));
    paintCave(painter, palette, level, random);
    for (const Spot post : level.posts())
        paintDoor(painter, palette, post, mixed(palette.caveBottom, palette.guard, 0.7F));

    const Spot exit = level.exit();
    const QColor shut = mixed(palette.caveTop, palette.exit, 0.75F);
    paintDoor(painter, palette, exit, shut);
    for (const double across : {0.27, 0.47, 0.67})
        painter.fillRect(QRectF(exit.x + across, -0.05, 0.06, 1.05), shut);
    painter.fillRect(QRectF(exit.x + 0.06, 0.5, 0.88, 0.06), shut);

    for (const Tile tile : {Tile::Brick, Tile::Rock}) {
        forEachTile(level, tile, [&](Spot spot) {
            if (!palette.isPlain && !isSolid(level.at(spot + downward)))
                painter.fillRect(QRectF(spot.x, spot.y + 1, 1, 0.14), faded(Qt::black, 0.16));
        });
    }
    forEachTile(level, Tile::Rock,
                [&](Spot spot) { paintRock(painter, palette, level, spot, random); });
    forEachTile(level, Tile::Brick, [&](Spot spot) { paintBrick(painter, palette, spot, random); });
    for (const double left : {-margin, static_cast<double>(columns)})
        painter.fillRect(QRectF(left, -margin, margin, whole.height()), palette.rock.darker(135));
    forEachTile(level, Tile::Bar, [&](Spot spot) { paintBar(painter, palette, level, spot); });
    forEachTile(level, Tile::Ladder, [&](Spot spot) {
        paintLadder(painter, spot, mixed(palette.ladder, palette.caveBottom, 0.25F));
    });
}

void paintLadder(QPainter &painter, Spot spot, const QColor &color)
{
    for (const double across : {0.1, 0.81})
        painter.fillRect(QRectF(spot.x + across, spot.y - 0.01, 0.09, 1.02), color);
    for (const double down : {0.04, 0.373, 0.707})
        painter.fillRect(QRectF(spot.x + 0.15, spot.y + down, 0.7, 0.07), color);
}

void paintOpenExit(QPainter &painter, const Palette &palette, Spot spot, double bob)
{
    painter.setBrush(palette.exit);
    painter.drawPath(archAt(spot));
    painter.setBrush(palette.hollow);
    const QPolygonF arrow{{0, -0.34},  {0.28, 0}, {0.1, 0},  {0.1, 0.3},
                          {-0.1, 0.3}, {-0.1, 0}, {-0.28, 0}};
    painter.drawPolygon(arrow.translated(spot.x + 0.5, spot.y + 0.5 + bob));
}

} // namespace gameverse::gold_runner
