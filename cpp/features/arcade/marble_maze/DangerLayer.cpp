#include "features/arcade/marble_maze/Layers.h"

namespace gameverse::marble_maze {
namespace {

using Move = Guardian::Move;

/// A spinning thing has this many pictures, over the turn after which it looks the same again.
constexpr int poses = 16;

int poseAt(double angle, int symmetry)
{
    return static_cast<int>(std::fmod(angle / fullTurn * symmetry * poses, poses));
}

double angleOf(int pose, int symmetry)
{
    return fullTurn * pose / poses / symmetry;
}

void paintSaw(const Canvas &canvas, Vector middle, double spin)
{
    const int pose = poseAt(spin, 5);
    canvas.stamp("saw", pose, middle, 0.6, [pose](const Canvas &stamp) {
        stamp.shadow({}, Saw::radius);
        stamp.star({}, 10, Saw::radius - 0.1, Saw::radius + 0.06, angleOf(pose, 5),
                   stamp.colors.danger);
        stamp.disc({}, 0.26, stamp.colors.steel);
        stamp.star({}, 5, 0.08, 0.19, angleOf(pose, 5), stamp.colors.paper);
    });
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
    const int pose = poseAt(spin / 4, 9);
    canvas.stamp("chaser", pose, middle, 0.52, [pose](const Canvas &stamp) {
        stamp.star({}, 9, Chaser::radius - 0.02, Chaser::radius + 0.14, angleOf(pose, 9),
                   stamp.colors.chaser);
    });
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

/// The lines along which the next sparks will come.
void paintSpokes(const Canvas &canvas, const Guardian &guardian, Vector middle)
{
    for (const Vector spoke : guardian.spokes()) {
        for (int dot = 0; dot < 1 + 8 * guardian.progress(); ++dot) {
            canvas.stamp("spoke", dot, middle + spoke * (1.5 + 0.5 * dot), 0.12,
                         [dot](const Canvas &stamp) {
                             stamp.disc({}, 0.11 - 0.008 * dot, stamp.colors.danger);
                         });
        }
    }
}

/// The way of the next charge: dotted while it follows the marble, and broad once it is set.
void paintAim(const Canvas &canvas, const Guardian &guardian, Vector middle)
{
    const QColor danger = canvas.colors.danger;
    const bool isSet = guardian.move() == Move::Poised;
    const Vector way = guardian.target() - middle;
    if (isSet) {
        canvas.roughly([&](const Canvas &rough) {
            rough.line(middle, guardian.target(), 2 * Guardian::radius, faded(danger, 0.2));
        });
    }
    constexpr int bearings = 72;
    const int bearing =
        static_cast<int>(std::lround(std::atan2(way.y, way.x) / fullTurn * bearings));
    for (int mark = 1; mark * 1.5 < way.length(); ++mark) {
        const double size = isSet ? 0.45 : 0.2;
        canvas.stamp(isSet ? "charge" : "aim", bearing, middle + way.withLength(mark * 1.5),
                     size * 1.2, [&](const Canvas &stamp) {
                         stamp.chevron({}, heading(fullTurn * bearing / bearings) * size, danger);
                     });
    }
    canvas.stamp("target", isSet ? 1 : 0, guardian.target(), 1.02, [&](const Canvas &stamp) {
        stamp.ring({}, Guardian::radius, isSet ? 0.1 : 0.04, danger);
    });
}

/// Its health is the studs round its eye.
void paintShell(const Canvas &canvas, const Guardian &guardian)
{
    const Palette &colors = canvas.colors;
    canvas.disc({}, Guardian::radius - 0.16,
                guardian.move() == Move::Dazed ? colors.goal : colors.steel);
    canvas.disc({}, 0.69, colors.paper);
    for (int stud = 0; stud < guardian.hitsLeft(); ++stud) {
        const double angle = fullTurn * (1.0 * stud / guardian.hitsNeeded() - 0.25);
        canvas.star(heading(angle) * 0.54, 4, 0.09, 0.15, 0, colors.gold);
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
    canvas.stamp(isDazed ? "dazed shell" : "shell", guardian.hitsLeft(), middle, radius,
                 [&guardian](const Canvas &stamp) { paintShell(stamp, guardian); });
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
    if (guardian->move() == Move::Gathering)
        paintSpokes(canvas, *guardian, middle);
    else if (guardian->move() == Move::Aiming || guardian->move() == Move::Poised)
        paintAim(canvas, *guardian, middle);
    paintGuardian(canvas, *guardian, middle, marble, spin);
    const int pose = poseAt(spin, 4);
    for (const Spark &spark : guardian->sparks()) {
        canvas.stamp("spark", pose, spark.motion.at(fraction), 0.32, [pose](const Canvas &stamp) {
            stamp.star({}, 4, Spark::radius - 0.03, Spark::radius + 0.12, angleOf(pose, 4),
                       stamp.colors.danger);
            stamp.disc({}, 0.07, stamp.colors.paper);
        });
    }
}

} // namespace gameverse::marble_maze
