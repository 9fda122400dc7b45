#include "features/arcade/pinball/Effects.h"

#include "features/arcade/pinball/Shapes.h"

namespace gameverse::pinball {
namespace {

QColor colorOf(const Hit &hit, const Palette &palette)
{
    switch (hit.part) {
    case Part::Bumper:
        return palette.ring(hit.index);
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

void paintKick(const Sprites &sprites, const Palette &palette, const Hit &hit, double age)
{
    const QColor color = colorOf(hit, palette);
    if (hit.part == Part::Bumper) {
        const Circle bumper = starfall().bumpers[hit.index];
        const Circle glow{bumper.centre, bumper.radius * 2};
        sprites.draw({Picture::BumperFlash, hit.index, glow, {}, 1 - age * 1.5},
                     [&](QPainter &painter) {
                         fillGlow(painter, glow, color);
                         strokeCircle(painter, bumper, penOf(palette.ink, 0.4));
                     });
    } else if (hit.part == Part::Slingshot) {
        const Slingshot &slingshot = starfall().slingshots[hit.index];
        const Segment face = slingshot.face;
        const Circle bounds{face.middle(), (face.to - face.from).length() / 2};
        sprites.draw(
            {Picture::SlingshotFlash, hit.index, bounds, {}, 1 - age * 3}, [&](QPainter &painter) {
                const Vector out = (face.middle() - slingshot.back).withLength(2.2);
                fillPolygon(painter, polygonOf({face.from, face.middle() + out, face.to}), color);
            });
    }
}

void paintSparks(const Sprites &sprites, const Palette &palette, const Pinball::Flash &flash,
                 double age)
{
    const QColor color = flash.isNews ? palette.gold : colorOf(flash.hit, palette);
    const int sparks = flash.isNews ? 14 : 6;
    const double reach = (flash.isNews ? 10 : 4) * std::sqrt(age);
    const Circle bounds{{}, flash.isNews ? 1.1 : 0.7};
    for (int spark = 0; spark < sparks; ++spark) {
        const double degrees = flash.time * 997 + 360.0 * spark / sparks;
        const Vector place =
            onCircle({flash.hit.place, 1 + reach * (spark % 2 == 0 ? 1 : 0.7)}, degrees);
        sprites.draw(
            {flash.isNews ? Picture::BigSpark : Picture::Spark, color.rgb(), bounds, place,
             1 - age * age},
            [&](QPainter &painter) { fillPolygon(painter, starAt({}, bounds.radius, 4), color); });
    }
}

void paintMeteors(const Sprites &sprites, const Palette &palette, double time)
{
    static constexpr Vector course{-9, 16};
    constexpr std::uint64_t meteors = 7;
    for (std::uint64_t meteor = 0; meteor < meteors; ++meteor) {
        const double turn = time * 0.9 + static_cast<double>(meteor) / meteors;
        const double age = turn - std::floor(turn);
        Random random(static_cast<std::uint64_t>(turn) * meteors + meteor);
        const Vector place = Vector{random.between(18, 52), random.between(8, 46)} + course * age;
        sprites.draw(
            {Picture::Meteor, 0, {{}, 3.7}, place, 3 * age * (1 - age)}, [&](QPainter &painter) {
                fillPolygon(painter, taperBetween({course * -0.2, 0.02}, {course * 0.2, 0.35}),
                            palette.rose);
            });
    }
}

void paintWhirl(const Sprites &sprites, const Palette &palette, double time)
{
    static constexpr Circle bounds{{}, 0.25};
    for (int mote = 0; mote < 9; ++mote) {
        const double turn = time * 0.5 + mote / 9.0;
        const double age = turn - std::floor(turn);
        const Vector place = onCircle({starfall().hole, 2.8 * (1 - age)}, mote * 160 + age * 400);
        sprites.draw({Picture::Mote, 0, bounds, place, 4 * age * (1 - age)},
                     [&](QPainter &painter) {
                         fillCircle(painter, bounds, solo::mixed(palette.violet, Qt::white, 0.5F));
                     });
    }
}

void paintTrail(const Sprites &sprites, const Palette &palette, const Ball &ball)
{
    constexpr double fullSpeed = 60;
    const double strength = std::min(1.0, ball.velocity.length() / fullSpeed);
    for (std::size_t index = 0; index < ball.trail.size(); ++index) {
        const double left = 1 - static_cast<double>(index) / static_cast<double>(ball.trail.size());
        const Circle puff{{}, ballRadius * (0.7 + 0.7 * left)};
        sprites.draw({Picture::Trail, index, puff, ball.trail.at(index), strength * left * 0.7},
                     [&](QPainter &painter) { fillGlow(painter, puff, palette.cyan); });
    }
}

} // namespace

void paintEffects(const Sprites &sprites, const Palette &palette, const Pinball &game,
                  double fraction)
{
    const double time = game.time() + fraction * game.speed() / stepsPerSecond;
    paintWhirl(sprites, palette, time);
    if (game.rules().isStorm())
        paintMeteors(sprites, palette, time);
    for (const Pinball::Flash &flash : game.flashes()) {
        const double age = (time - flash.time) / Pinball::flashSeconds;
        paintKick(sprites, palette, flash.hit, age);
        paintSparks(sprites, palette, flash, age);
    }
    for (const Ball &ball : game.playfield().balls())
        paintTrail(sprites, palette, ball);
}

} // namespace gameverse::pinball
