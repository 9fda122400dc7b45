#include "Effects.h"

#include "Shapes.h"

namespace gameverse::pinball {
namespace {

using solo::faded;

/// A busier moment than this would cost time to paint and show no more.
constexpr std::size_t mostFlashes = 6;

QColor colorOf(const Hit &hit, const Palette &palette)
{
    switch (hit.part) {
    case Part::Bumper:
        return palette.planet(hit.index);
    case Part::Slingshot:
    case Part::Target:
        return palette.rose;
    case Part::Orbit:
        return palette.cyan;
    case Part::Hole:
        return palette.violet;
    case Part::Outlane:
        return palette.warning;
    default:
        return palette.green;
    }
}

void paintFlash(QPainter &painter, const Palette &palette, const Pinball::Flash &flash, double age)
{
    const Hit &hit = flash.hit;
    const QColor color = faded(flash.isNews ? palette.gold : colorOf(hit, palette), 1 - age);
    const QColor glare = faded(Qt::white, 0.8 - age * 2);
    if (hit.part == Part::Bumper) {
        const Circle bumper = starfall().bumpers[hit.index];
        fillCircle(painter, {bumper.centre, bumper.radius + 0.3 + age * 2},
                   faded(color, 0.5 - age));
        fillCircle(painter, {bumper.centre, bumper.radius - 0.6}, glare);
    } else if (hit.part == Part::Slingshot && age < 0.4) {
        const auto &[face, back] = starfall().slingshots[hit.index];
        const Vector bulge = face.middle() + (face.middle() - back).withLength(2.2 - age * 4);
        fillPolygon(painter, polygonOf({face.from, bulge, face.to}), color);
    }
    const int sparks = flash.isNews ? 10 : 5;
    const double reach = (flash.isNews ? 9 : 4) * std::sqrt(age);
    for (int spark = 0; spark < sparks; ++spark) {
        const double degrees = flash.time * 997 + 360.0 * spark / sparks;
        const Vector place = onCircle({hit.place, 1 + reach * (spark % 2 == 0 ? 1 : 0.7)}, degrees);
        fillPolygon(painter, starAt(place, (flash.isNews ? 1.1 : 0.7) * (1 - age / 2), 4), color);
    }
}

void paintMeteors(QPainter &painter, const Palette &palette, double time)
{
    constexpr Vector course{-9, 16};
    for (int meteor = 0; meteor < 6; ++meteor) {
        const double turn = time * 0.9 + meteor / 6.0;
        const double age = turn - std::floor(turn);
        Random random(static_cast<std::uint64_t>(turn) * 6 + static_cast<std::uint64_t>(meteor));
        const Vector head = Vector{random.between(18, 52), random.between(8, 46)} + course * age;
        fillPolygon(painter, taperBetween({head - course * 0.4, 0.02}, {head, 0.35}),
                    faded(palette.rose, 2.4 * age * (1 - age)));
    }
}

void paintWhirl(QPainter &painter, const Palette &palette, double time)
{
    for (int mote = 0; mote < 5; ++mote) {
        const double turn = time * 0.5 + mote / 5.0;
        const double age = turn - std::floor(turn);
        fillCircle(painter,
                   {onCircle({starfall().hole, 2.8 * (1 - age)}, mote * 144 + age * 400), 0.22},
                   faded(solo::mixed(palette.violet, Qt::white, 0.5F), 4 * age * (1 - age)));
    }
}

void paintTrail(QPainter &painter, const Palette &palette, const Ball &ball, double fraction)
{
    QPolygonF left;
    QPolygonF right;
    Vector last = ball.place.at(fraction);
    double halfWidth = ballRadius * 0.9;
    for (const Vector place : ball.trail) {
        const Vector side = Vector{place.y - last.y, last.x - place.x}.withLength(halfWidth);
        left << solo::toPoint(last + side);
        right.prepend(solo::toPoint(last - side));
        halfWidth -= ballRadius * 0.9 / static_cast<double>(ball.trail.size());
        last = place;
    }
    fillPolygon(painter, left << solo::toPoint(last) << right, faded(palette.cyan, 0.35));
}

/// Ripples run up the table from where it was struck.
void paintJolt(QPainter &painter, const Palette &palette, double swing)
{
    const double age = (1 - swing) * 8;
    if (age >= 1)
        return;
    const Vector size = starfall().size;
    painter.fillRect(QRectF(2, size.y * (0.9 - age * 0.4), size.x - 4, 0.5),
                     faded(palette.ink, (1 - age) / 2));
}

} // namespace

void paintEffects(QPainter &painter, const Palette &palette, const Pinball &game, double fraction)
{
    const double time = game.time() + fraction * game.speed() / stepsPerSecond;
    paintWhirl(painter, palette, time);
    if (game.rules().isStorm())
        paintMeteors(painter, palette, time);
    paintJolt(painter, palette, game.tiltBob().swing());
    const auto &flashes = game.flashes();
    for (std::size_t index = flashes.size() - std::min(flashes.size(), mostFlashes);
         index < flashes.size(); ++index) {
        const double age = (time - flashes[index].time) / Pinball::flashSeconds;
        paintFlash(painter, palette, flashes[index], std::min(age, 1.0));
    }
    for (const Ball &ball : game.playfield().balls())
        paintTrail(painter, palette, ball, fraction);
}

} // namespace gameverse::pinball
