#include "Layers.h"

namespace gameverse::marble_maze {
namespace {

using Move = Guardian::Move;

void paintSaw(const Canvas &canvas, Vector middle, double spin)
{
    const Palette &colors = canvas.colors;
    canvas.star(middle, 10, Saw::radius - 0.1, Saw::radius + 0.06, spin, colors.danger);
    canvas.disc(middle, 0.26, colors.steel);
    canvas.star(middle, 3, 0.07, 0.19, spin, colors.paper);
}

void paintRotor(const Canvas &canvas, const Rotor &rotor, double clock)
{
    const Palette &colors = canvas.colors;
    const Vector arm = heading(rotor.angleAt(clock)) * rotor.reach;
    canvas.line(rotor.hub - arm, rotor.hub + arm, 2 * Rotor::halfWidth, colors.steel);
    for (const double way : {-1.0, 1.0})
        canvas.line(rotor.hub + arm * (0.55 * way), rotor.hub + arm * (0.95 * way), 0.12,
                    colors.paper);
    canvas.disc(rotor.hub, 0.26, colors.steel);
    canvas.disc(rotor.hub, 0.12, colors.paper);
}

void paintChaser(const Canvas &canvas, const Chaser &chaser, Vector middle, Vector marble,
                 double spin)
{
    const Palette &colors = canvas.colors;
    if (!chaser.isAwake()) {
        canvas.disc(middle, Chaser::radius, colors.chaser);
        for (const double side : {-0.15, 0.15})
            canvas.box(middle + Vector{side, 0}, {0.1, 0.03}, colors.paper);
        return;
    }
    if (!colors.isStill) {
        for (const double behind : {0.16, 0.3})
            canvas.disc(middle - chaser.velocity() * behind, 0.4 - behind * 0.7,
                        faded(colors.chaser, 0.28));
    }
    canvas.star(middle, 9, Chaser::radius - 0.02, Chaser::radius + 0.14, spin / 4, colors.chaser);
    const Vector glance = (marble - middle).withLength(0.06);
    for (const double side : {-1.0, 1.0}) {
        const Vector eye = middle + Vector{side * 0.15, -0.02} + glance;
        canvas.shape(eye,
                     {{side * 0.13, -0.14},
                      {side * -0.11, -0.02},
                      {side * -0.07, 0.11},
                      {side * 0.11, 0.09}},
                     colors.paper);
    }
}

/// The lines along which the next sparks or the next charge will come.
void paintThreat(const Canvas &canvas, const Guardian &guardian, Vector middle)
{
    const Palette &colors = canvas.colors;
    if (guardian.move() == Move::Gathering) {
        for (const Vector spoke : guardian.spokes()) {
            canvas.shape(middle, {{1.3, -0.08}, {2 + 3 * guardian.progress(), 0}, {1.3, 0.08}},
                         colors.danger, spoke);
        }
    } else if (guardian.move() == Move::Aiming || guardian.move() == Move::Poised) {
        const bool isSet = guardian.move() == Move::Poised;
        const Vector way = guardian.target() - middle;
        if (isSet)
            canvas.line(middle, guardian.target(), 2 * Guardian::radius, faded(colors.danger, 0.2));
        for (int mark = 1; mark * 1.5 < way.length(); ++mark)
            canvas.chevron(middle + way.withLength(mark * 1.5), way.withLength(isSet ? 0.45 : 0.2),
                           colors.danger);
        canvas.ring(guardian.target(), Guardian::radius, isSet ? 0.1 : 0.04, colors.danger);
    }
}

void paintGuardian(const Canvas &canvas, const Guardian &guardian, Vector middle, Vector marble,
                   double spin)
{
    const Palette &colors = canvas.colors;
    const double radius = Guardian::radius;
    const bool isDazed = guardian.move() == Move::Dazed;
    if (guardian.blades() > 0)
        canvas.star(middle, 12, radius - 0.2, radius - 0.2 + 0.42 * guardian.blades(), spin / 3,
                    colors.danger);
    canvas.disc(middle, radius - 0.16, isDazed ? colors.goal : colors.steel);
    canvas.disc(middle, 0.69, colors.paper);
    // Its health is the studs round its eye.
    for (int stud = 0; stud < guardian.hitsNeeded(); ++stud) {
        const Vector place =
            middle + heading(fullTurn * (1.0 * stud / guardian.hitsNeeded() - 0.25)) * 0.54;
        if (stud < guardian.hitsLeft())
            canvas.star(place, 4, 0.09, 0.15, 0, colors.gold);
    }
    if (isDazed) {
        canvas.arc(middle, radius, 0.1, 1 - guardian.progress(), colors.goal);
        canvas.star(middle, 5, 0.15, 0.37, spin / 4, colors.goal);
    } else if (guardian.move() == Move::Returning) {
        canvas.box(middle, {0.3, 0.05}, colors.steel);
    } else {
        canvas.disc(middle, 0.35, guardian.isEnraged() ? colors.danger : colors.steel);
        canvas.star(middle + (marble - middle).withLength(0.11), 2, 0.1, 0.23, fullTurn / 4,
                    colors.paper);
    }
}

} // namespace

void paintDangers(const Canvas &canvas, const MarbleMaze &game, double fraction)
{
    const Stage &stage = game.stage();
    const double clock = stage.clock(fraction);
    const double spin = canvas.colors.isStill ? 0 : clock * 9;
    const Vector marble = stage.marble().at(fraction);
    for (const Rotor &rotor : stage.room().rotors)
        paintRotor(canvas, rotor, clock);
    for (const Saw &saw : stage.room().saws)
        paintSaw(canvas, saw.placeAt(clock), spin);
    for (const Chaser &chaser : stage.chasers())
        paintChaser(canvas, chaser, chaser.motion().at(fraction), marble, spin);

    const auto &guardian = stage.guardian();
    if (!guardian || guardian->hitsLeft() == 0)
        return;
    const Vector middle = guardian->motion().at(fraction);
    paintThreat(canvas, *guardian, middle);
    paintGuardian(canvas, *guardian, middle, marble, spin);
    for (const Spark &spark : guardian->sparks())
        canvas.star(spark.motion.at(fraction), 4, Spark::radius - 0.03, Spark::radius + 0.12, spin,
                    canvas.colors.danger);
}

} // namespace gameverse::marble_maze
