#include "features/arcade/pinball/TablePainter.h"

#include "features/arcade/pinball/Backdrop.h"
#include "features/arcade/pinball/Effects.h"
#include "features/arcade/pinball/Shapes.h"

namespace gameverse::pinball {
namespace {

using solo::faded;
using solo::mixed;
using solo::toPoint;

constexpr double plungerTravel = 3.4;
constexpr double gaugeHeight = 36;

/// The plunger's gauge is on the floor of its lane.
Vector gaugeAt(double pull)
{
    return starfall().plunger.place - Vector{0, 4 + pull * gaugeHeight};
}

/// A piece of a ring, between two shares of the way round it.
void fillArc(QPainter &painter, Circle outer, double width, double from, double to,
             const QColor &color)
{
    const int pieces = 1 + static_cast<int>((to - from) * 48);
    QPolygonF arc;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double degrees = 360 * (from + (to - from) * piece / pieces);
        arc << toPoint(onCircle(outer, degrees));
        arc.prepend(toPoint(onCircle({outer.centre, outer.radius - width}, degrees)));
    }
    fillPolygon(painter, arc, color);
}

/// A piece for each thing to do: thick once it is done.
void paintGoalRing(QPainter &painter, const Palette &palette, const Goal &goal)
{
    const Circle dial = starfall().dial;
    const double share = 1.0 / goal.needed;
    const double gap = std::min(0.008, share / 6);
    for (int piece = 0; piece < goal.needed; ++piece) {
        const bool isDone = piece < goal.done;
        fillArc(painter, {dial.centre, dial.radius - (isDone ? 0.3 : 0.65)}, isDone ? 0.9 : 0.2,
                piece * share + gap, (piece + 1) * share - gap,
                faded(palette.gold, isDone ? 1 : 0.6));
    }
}

void paintTarget(QPainter &painter, const Palette &palette, Segment target)
{
    const Vector along = (target.to - target.from).withLength(0.25);
    const Vector out = Vector{-along.y, along.x}.withLength(wallRadius + 0.25);
    const Vector from = target.from - along;
    const Vector to = target.to + along;
    painter.setPen(penOf(palette.paper, 0.15));
    fillPolygon(painter, polygonOf({from - out, to - out, to + out, from + out}), palette.rose);
    painter.setPen(Qt::NoPen);
    fillPolygon(painter, starAt(target.middle(), 0.65, 4), palette.paper);
}

void paintBlade(QPainter &painter, const Palette &palette, Segment blade, bool isDead)
{
    const auto hull = [&](double inset) {
        return taperBetween({blade.from, FlipperMount::pivotRadius - inset},
                            {blade.to, FlipperMount::tipRadius - inset});
    };
    if (!palette.isPlain)
        fillPolygon(painter, hull(0).translated(0.25, 0.5), faded(Qt::black, 0.25));
    fillPolygon(painter, hull(-0.05), isDead ? palette.rail : palette.gold);
    fillPolygon(painter, hull(0.35), isDead ? palette.paper : QColor(0xFFE9B8));
    fillCircle(painter, {blade.from, 0.4}, isDead ? palette.rail : palette.gold.darker());
}

void paintSteel(QPainter &painter, const Palette &palette, double radius)
{
    // A ring of the opposite shade keeps it clear of whatever it passes over.
    fillCircle(painter, {{}, radius + 0.2}, palette.paper);
    QRadialGradient steel(QPointF(-0.35, -0.4) * radius, radius * 1.5);
    steel.setColorAt(0, Qt::white);
    steel.setColorAt(0.4, palette.ink);
    steel.setColorAt(1, mixed(palette.ink, palette.block, 0.55F));
    fillCircle(painter, {{}, radius}, palette.isPlain ? QBrush(palette.ink) : QBrush(steel));
}

} // namespace

solo::Backdrop TablePainter::backdropOf(int level, const solo::Look &look) const
{
    if (level > 1)
        return {};
    return [palette = Palette::of(look), lamps = m_lamps](QPainter &painter) {
        paintFloor(painter, palette);
        lamps.paintUnlit(painter, palette);
        for (int tenth = 0; tenth <= 10; ++tenth) {
            const Vector mark = gaugeAt(tenth / 10.0);
            painter.fillRect(QRectF(mark.x - 0.8, mark.y - 0.1, 1.6, 0.2),
                             faded(palette.rail, 0.6));
        }
        paintFurniture(painter, palette);
    };
}

void TablePainter::paint(QPainter &painter, const solo::Look &look, double fraction) const
{
    const Palette palette = Palette::of(look);
    const Sprites sprites{painter, stamps()};
    m_lamps.paintLit(sprites, palette, m_game, !look.reducesMotion);
    paintDial(sprites, palette);
    paintTargets(sprites, palette);
    paintPlunger(sprites, palette);
    // The bar below the warning lamps is gone when it is safe to nudge again.
    painter.fillRect(QRectF(1.8, starfall().size.y - 1.4, 7.2 * m_game.tiltBob().swing(), 0.6),
                     palette.warning);
    if (!look.reducesMotion)
        paintEffects(sprites, palette, m_game, fraction);
    for (std::size_t side = 0; side < starfall().flippers.size(); ++side)
        paintFlipper(sprites, palette, side, fraction);
    for (const Ball &ball : m_game.playfield().balls())
        paintBall(sprites, palette, ball, fraction);
}

void TablePainter::paintDial(const Sprites &sprites, const Palette &palette) const
{
    const Circle dial = starfall().dial;
    const Goal &goal = m_game.rules().goal();
    // Each count of what is needed and done has a number of its own.
    const int progress = goal.needed * goal.needed + goal.done;
    sprites.draw({.picture = Picture::GoalRing, .bounds = dial, .version = progress},
                 [&](QPainter &painter) { paintGoalRing(painter, palette, goal); });
    if (!m_game.rules().isStorm())
        return;
    const double seconds = std::ceil(m_game.rules().stormSecondsLeft());
    const Circle ring{dial.centre, dial.radius - 1.5};
    sprites.draw(
        {.picture = Picture::StormRing, .bounds = ring, .version = static_cast<int>(seconds)},
        [&](QPainter &painter) {
            fillArc(painter, ring, 0.7, 0, seconds / Rules::stormSeconds, palette.rose);
        });
}

void TablePainter::paintTargets(const Sprites &sprites, const Palette &palette) const
{
    for (std::size_t index = 0; index < starfall().targets.size(); ++index) {
        const Segment target = starfall().targets[index];
        if (m_game.playfield().isTargetUp(index)) {
            sprites.draw({Picture::Target, index, {target.middle(), 2}},
                         [&](QPainter &painter) { paintTarget(painter, palette, target); });
        }
    }
}

void TablePainter::paintPlunger(const Sprites &sprites, const Palette &palette) const
{
    QPainter &painter = sprites.painter;
    const TableLayout &table = starfall();
    const double x = table.plunger.place.x;
    const double top = table.plunger.place.y + ballRadius + m_game.pull() * plungerTravel;
    const double springLength = table.size.y - 1.6 - top - 0.9;
    for (int coil = 0; coil < 5; ++coil) {
        painter.fillRect(QRectF(x - 0.9, top + 0.9 + springLength * (coil + 0.4) / 5, 1.8, 0.28),
                         palette.rail);
    }
    painter.fillRect(QRectF(x - 1.3, top, 2.6, 0.9), palette.gold);
    const auto skillLane = m_game.rules().skillLane();
    if (!m_game.awaitsLaunch() || !skillLane)
        return;
    const Vector level = gaugeAt(m_game.pull());
    painter.fillRect(QRectF(x - 1.1, level.y, 2.2, m_game.pull() * gaugeHeight), palette.cyan);
    const Circle star{{}, 1.7};
    sprites.draw({Picture::SkillMark, 0, star, gaugeAt(table.lanes[*skillLane].pull)},
                 [&](QPainter &sprite) {
                     fillCircle(sprite, star, palette.paper);
                     fillPolygon(sprite, starAt({}, star.radius), palette.gold);
                 });
}

void TablePainter::paintFlipper(const Sprites &sprites, const Palette &palette, std::size_t side,
                                double fraction) const
{
    constexpr double poses = 16;
    constexpr double stroke = FlipperMount::raisedAngle - FlipperMount::restAngle;
    const FlipperMount &mount = starfall().flippers[side];
    const Flipper &flipper = m_game.playfield().flippers().at(side);
    const double angle = std::lerp(flipper.angleBefore, flipper.angle, fraction);
    const double pose = std::round(std::abs((angle - FlipperMount::restAngle) / stroke) * poses);
    const Segment blade{mount.pivot, mount.tipAt(FlipperMount::restAngle + stroke * pose / poses)};
    const bool isDead = m_game.tiltBob().isTilted();
    sprites.draw({.picture = side == 0 ? Picture::LeftFlipper : Picture::RightFlipper,
                  .index = static_cast<std::size_t>(pose),
                  .bounds = {blade.middle(), mount.length / 2 + 1.6},
                  .version = isDead ? 1 : 0},
                 [&](QPainter &painter) { paintBlade(painter, palette, blade, isDead); });
}

void TablePainter::paintBall(const Sprites &sprites, const Palette &palette, const Ball &ball,
                             double fraction) const
{
    const Vector place = ball.place.at(fraction) + Vector{0, m_game.pull() * plungerTravel};
    const bool isSunk = ball.secondsInHole > 0;
    const double radius = isSunk ? ballRadius * 0.75 : ballRadius;
    sprites.draw({Picture::Ball, isSunk ? 1U : 0U, {{}, radius + 0.2}, place},
                 [&](QPainter &painter) { paintSteel(painter, palette, radius); });
}

} // namespace gameverse::pinball
