#include "features/arcade/pinball/Backdrop.h"

#include "core/Random.h"
#include "features/arcade/pinball/Shapes.h"

#include <QPainterPath>

namespace gameverse::pinball {
namespace {

using solo::faded;
using solo::mixed;
using solo::toPoint;

constexpr Vector shadowOffset{0.35, 0.7};

QBrush downwards(const QColor &top, const QColor &bottom, double from, double to)
{
    QLinearGradient gradient(0, from, 0, to);
    gradient.setColorAt(0, top);
    gradient.setColorAt(1, bottom);
    return gradient;
}

QPolygonF closed(const Outline &outline)
{
    return polygonOf(outline) << toPoint(outline.front());
}

QPainterPath pathOf(const Outline &outline)
{
    QPainterPath path;
    path.addPolygon(closed(outline));
    return path;
}

void paintStars(QPainter &painter, const Palette &palette, int count)
{
    const Vector size = starfall().size;
    Random random(static_cast<std::uint64_t>(count));
    for (int star = 0; star < count; ++star) {
        const Vector place{random.between(0, size.x), random.between(0, size.y)};
        const QColor color = faded(palette.ink, random.between(0.12, 0.5));
        if (star % 12 == 0)
            fillPolygon(painter, starAt(place, 0.55, 4), color);
        else
            fillCircle(painter, {place, random.between(0.06, 0.16)}, color);
    }
}

void paintSky(QPainter &painter, const Palette &palette, const TableLayout &table)
{
    fillGlow(painter, {{28, 22}, 22}, faded(palette.violet, 0.3));
    fillGlow(painter, {{10, 44}, 20}, faded(palette.rose, 0.16));
    fillGlow(painter, {{46, 46}, 20}, faded(palette.cyan, 0.16));
    fillGlow(painter, {{28, 84}, 22}, faded(palette.gold, 0.25));
    paintStars(painter, palette, 260);
    for (const double radius : {12.5, 17.0})
        strokeCircle(painter, {table.dial.centre, radius}, penOf(faded(palette.ink, 0.08), 0.15));
    // A beam leads from the far flipper to each shot.
    for (const auto &[place, degrees] : table.arrows) {
        const Vector tail = onCircle({place, -15}, degrees);
        QLinearGradient beam(toPoint(place), toPoint(tail));
        beam.setColorAt(0, faded(palette.ink, 0.09));
        beam.setColorAt(1, faded(palette.ink, 0));
        fillPolygon(painter, taperBetween({tail, 0.6}, {place, 2.5}), beam);
    }
}

void paintSphere(QPainter &painter, const Palette &palette, Circle sphere, const QColor &color)
{
    if (palette.isPlain) {
        fillCircle(painter, sphere, color);
        return;
    }
    const double radius = sphere.radius;
    QRadialGradient shading(toPoint(sphere.centre - Vector{0.35, 0.4} * radius), radius * 1.6);
    shading.setColorAt(0, mixed(color, Qt::white, 0.5F));
    shading.setColorAt(0.45, color);
    shading.setColorAt(1, mixed(color, Qt::black, 0.65F));
    fillCircle(painter, sphere, shading);

    QPainterPath surface;
    surface.addEllipse(toPoint(sphere.centre), radius, radius);
    painter.save();
    painter.setClipPath(surface, Qt::IntersectClip);
    for (const double band : {2.6, 3.05, 3.45}) {
        strokeCircle(painter, {sphere.centre - Vector{0.9, 2.8} * radius, band * radius},
                     penOf(faded(Qt::black, 0.14), radius * (band - 2) * 0.17));
    }
    painter.restore();
}

void paintDial(QPainter &painter, const Palette &palette, Circle dial)
{
    fillCircle(painter, dial, faded(palette.paper, 0.5));
    strokeCircle(painter, dial, penOf(faded(palette.rail, 0.45), 0.15));
    if (palette.isPlain)
        return;
    // A galaxy, kept faint so that it is not taken for something solid.
    fillGlow(painter, {dial.centre, dial.radius * 0.75}, faded(palette.violet, 0.55));
    Random random(1);
    for (int star = 0; star < 240; ++star) {
        const double out = random.between(0.05, 1);
        const double degrees = star % 2 * 180 + out * 380 + random.between(-22, 22);
        fillCircle(painter,
                   {onCircle({dial.centre, out * dial.radius * 0.66}, degrees),
                    random.between(0.05, 0.16)},
                   faded(star % 3 == 0 ? palette.cyan : palette.ink, 0.75 - out / 2));
    }
}

void paintHole(QPainter &painter, const Palette &palette, Vector place)
{
    if (!palette.isPlain)
        fillGlow(painter, {place, 6}, palette.violet);
    fillCircle(painter, {place, 2.1}, Qt::black);
    strokeCircle(painter, {place, 2.1}, penOf(palette.violet, 0.35));
}

void paintChevron(QPainter &painter, Vector place, double degrees, const QColor &color)
{
    strokeLine(painter, placed(QPolygonF({{-0.9, 0.5}, {0, -0.5}, {0.9, 0.5}}), place, degrees),
               penOf(color, 0.3));
}

void paintLaneMarks(QPainter &painter, const Palette &palette, const TableLayout &table)
{
    for (int mark = -1; mark <= 1; ++mark) {
        for (const Vector orbit : table.orbits)
            paintChevron(painter, orbit + Vector{0, 3 + 2.5 * mark}, 0, faded(palette.cyan, 0.7));
        for (const Vector inlane : table.inlanes)
            paintChevron(painter, inlane + Vector{0, 1.6 * mark}, 180, faded(palette.green, 0.6));
    }
    for (const Vector outlane : table.outlanes) {
        for (const double slant : {-0.8, 0.8}) {
            const Vector arm{slant, 0.8};
            strokeLine(painter, polygonOf({outlane - arm, outlane + arm}),
                       penOf(faded(palette.warning, 0.8), 0.3));
        }
    }
}

void paintRail(QPainter &painter, const Palette &palette, const QPolygonF &line)
{
    strokeLine(painter, line, penOf(palette.rail, wallRadius * 2));
    if (!palette.isPlain)
        strokeLine(painter, line, penOf(mixed(palette.rail, palette.block, 0.75F), wallRadius));
}

void paintShadows(QPainter &painter, const TableLayout &table)
{
    const QColor shadow = faded(Qt::black, 0.22);
    painter.save();
    painter.translate(toPoint(shadowOffset));
    strokeLine(painter, closed(table.floor), penOf(shadow, 1.6));
    for (const Outline &block : table.blocks)
        strokeLine(painter, closed(block), penOf(shadow, 1.6));
    for (const Outline &wall : table.walls)
        strokeLine(painter, polygonOf(wall), penOf(shadow, 1.3));
    for (const auto &[face, back] : table.slingshots)
        strokeLine(painter, closed({face.from, face.to, back}), penOf(shadow, 1.5));
    for (const Circle &bumper : table.bumpers)
        fillCircle(painter, {bumper.centre, bumper.radius + 0.3}, shadow);
    painter.restore();
}

void paintBlock(QPainter &painter, const Palette &palette, const Outline &outline)
{
    const QRectF box = polygonOf(outline).boundingRect();
    const QColor foot = palette.isPlain ? palette.block : mixed(palette.block, palette.rose, 0.25F);
    fillPolygon(painter, polygonOf(outline),
                downwards(palette.block, foot, box.top(), box.bottom()));
    if (!palette.isPlain) {
        painter.save();
        painter.setClipPath(pathOf(outline));
        Random random(outline.size());
        for (double y = box.top() + 2; y < box.bottom(); y += 2.6) {
            const Circle crater{{random.between(box.left(), box.right()), y},
                                random.between(0.5, 1.4)};
            fillCircle(painter, {crater.centre + Vector{0.12, 0.2}, crater.radius},
                       faded(Qt::white, 0.16));
            fillCircle(painter, crater, mixed(palette.block, Qt::black, 0.2F));
        }
        painter.restore();
    }
    paintRail(painter, palette, closed(outline));
}

void paintSlingshot(QPainter &painter, const Palette &palette, const Slingshot &slingshot)
{
    const auto &[face, back] = slingshot;
    paintBlock(painter, palette, {face.from, face.to, back});
    strokeLine(painter, polygonOf({face.from, face.to}), penOf(palette.rose, wallRadius * 2));
    for (const Vector post : {face.from, face.to, back})
        fillCircle(painter, {post, 0.3}, palette.paper);
}

} // namespace

void paintFloor(QPainter &painter, const Palette &palette)
{
    const TableLayout &table = starfall();
    const QRectF whole({}, toPoint(table.size));
    painter.fillRect(whole, downwards(palette.skyTop, palette.skyBottom, 0, table.size.y));
    if (!palette.isPlain) {
        paintSky(painter, palette, table);
        paintShadows(painter, table);
    }
    paintDial(painter, palette, table.dial);
    paintHole(painter, palette, table.hole);
    paintLaneMarks(painter, palette, table);

    QPainterPath cabinet = pathOf(table.floor);
    cabinet.addRect(whole.adjusted(-9, -9, 9, 9));
    painter.fillPath(cabinet, palette.cabinet);
}

void paintFurniture(QPainter &painter, const Palette &palette)
{
    const TableLayout &table = starfall();
    strokeLine(painter, polygonOf(table.guard), penOf(faded(palette.rail, 0.55), 0.25));
    QPen gate = penOf(palette.cyan, 0.3);
    gate.setDashPattern({2, 2.5});
    strokeLine(painter, polygonOf({table.gate.from, table.gate.to}), gate);
    for (const Outline &block : table.blocks)
        paintBlock(painter, palette, block);
    paintRail(painter, palette, closed(table.floor));
    for (const Outline &wall : table.walls)
        paintRail(painter, palette, polygonOf(wall));
    for (const Slingshot &slingshot : table.slingshots)
        paintSlingshot(painter, palette, slingshot);
    for (std::size_t index = 0; index < table.bumpers.size(); ++index) {
        const auto &[centre, radius] = table.bumpers[index];
        fillCircle(painter, {centre, radius}, palette.paper);
        strokeCircle(painter, {centre, radius - 0.15}, penOf(palette.ring(index), 0.3));
        paintSphere(painter, palette, {centre, radius - 0.6}, Palette::planet(index));
    }
    if (!palette.isPlain) {
        paintSphere(painter, palette, {{4, 4}, 1.9}, Palette::planet(2));
        paintSphere(painter, palette, {{56.2, 3.8}, 1.3}, Palette::planet(1));
    }
}

} // namespace gameverse::pinball
