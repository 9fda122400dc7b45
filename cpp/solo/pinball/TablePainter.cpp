#include "TablePainter.h"

#include "Backdrop.h"
#include "Effects.h"
#include "Shapes.h"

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

} // namespace

void TablePainter::paintBackdrop(QPainter &painter, const solo::Look &look) const
{
    const Palette palette = Palette::of(look);
    paintFloor(painter, palette);
    m_lamps.paintUnlit(painter, palette);
    for (int tenth = 0; tenth <= 10; ++tenth) {
        const Vector mark = gaugeAt(tenth / 10.0);
        painter.fillRect(QRectF(mark.x - 0.8, mark.y - 0.1, 1.6, 0.2), faded(palette.rail, 0.6));
    }
    paintFurniture(painter, palette);
}

void TablePainter::paint(QPainter &painter, const solo::Look &look, double fraction) const
{
    const Palette palette = Palette::of(look);
    m_lamps.paintLit(painter, palette, m_game, !look.reducesMotion);
    paintGauges(painter, palette);
    paintTargets(painter, palette);
    paintPlunger(painter, palette);
    if (!look.reducesMotion)
        paintEffects(painter, palette, m_game, fraction);
    paintFlippers(painter, palette, fraction);
    paintBalls(painter, palette, fraction);
}

void TablePainter::paintGauges(QPainter &painter, const Palette &palette) const
{
    const auto &[centre, radius] = starfall().dial;
    const Goal &goal = m_game.rules().goal();
    const double share = 1.0 / goal.needed;
    const double gap = std::min(0.008, share / 6);
    constexpr int mostPieces = 12;
    if (goal.needed > mostPieces) {
        fillArc(painter, {centre, radius - 0.3}, 0.9, 0, goal.done * share, palette.gold);
    } else {
        for (int piece = 0; piece < goal.needed; ++piece) {
            const bool isDone = piece < goal.done;
            fillArc(painter, {centre, radius - (isDone ? 0.3 : 0.65)}, isDone ? 0.9 : 0.2,
                    piece * share + gap, (piece + 1) * share - gap,
                    faded(palette.gold, isDone ? 1 : 0.55));
        }
    }
    if (m_game.rules().isStorm()) {
        fillArc(painter, {centre, radius - 1.5}, 0.6, 0,
                m_game.rules().stormSecondsLeft() / Rules::stormSeconds, palette.rose);
    }
    // The bar beside the warning lamps is gone when it is safe to nudge again.
    painter.fillRect(QRectF(1.8, starfall().size.y - 1.3, 7.2 * m_game.tiltBob().swing(), 0.6),
                     palette.warning);
}

void TablePainter::paintTargets(QPainter &painter, const Palette &palette) const
{
    const std::vector<Segment> &targets = starfall().targets;
    for (std::size_t index = 0; index < targets.size(); ++index) {
        if (!m_game.playfield().isTargetUp(index))
            continue;
        const auto &[from, to] = targets[index];
        const Vector along = (to - from).withLength(0.2);
        const Vector out = Vector{-along.y, along.x}.withLength(wallRadius + 0.15);
        fillPolygon(
            painter,
            polygonOf({from - along - out, to + along - out, to + along + out, from - along + out}),
            palette.rose);
        fillCircle(painter, {targets[index].middle(), 0.33}, palette.paper);
    }
}

void TablePainter::paintPlunger(QPainter &painter, const Palette &palette) const
{
    const Table &table = starfall();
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
    const Vector mark = gaugeAt(table.lanes[*skillLane].pull);
    fillCircle(painter, {mark, 1.7}, palette.paper);
    fillPolygon(painter, starAt(mark, 1.7), palette.gold);
}

void TablePainter::paintFlippers(QPainter &painter, const Palette &palette, double fraction) const
{
    for (std::size_t side = 0; side < starfall().flippers.size(); ++side) {
        const FlipperMount &mount = starfall().flippers[side];
        const Flipper &flipper = m_game.playfield().flippers().at(side);
        const Vector tip = mount.tipAt(std::lerp(flipper.angleBefore, flipper.angle, fraction));
        const auto blade = [&](double inset) {
            return taperBetween({mount.pivot, FlipperMount::pivotRadius - inset},
                                {tip, FlipperMount::tipRadius - inset});
        };
        const bool isDead = m_game.tiltBob().isTilted();
        fillPolygon(painter, blade(-0.05), isDead ? palette.rail : palette.gold);
        fillPolygon(painter, blade(0.35),
                    isDead ? palette.paper : mixed(palette.gold, Qt::white, 0.8F));
        fillCircle(painter, {mount.pivot, 0.4}, palette.block);
    }
}

void TablePainter::paintBalls(QPainter &painter, const Palette &palette, double fraction) const
{
    for (const Ball &ball : m_game.playfield().balls()) {
        const Vector place = ball.place.at(fraction) + Vector{0, m_game.pull() * plungerTravel};
        const double radius = ball.secondsInHole > 0 ? ballRadius * 0.75 : ballRadius;
        // A ring of the opposite shade keeps it clear of whatever it passes over.
        fillCircle(painter, {place, radius + 0.2}, palette.paper);
        fillCircle(painter, {place, radius},
                   mixed(palette.ink, palette.block, palette.isPlain ? 0 : 0.3F));
        fillCircle(painter, {place - Vector{0.13, 0.16} * radius, radius * 0.76}, palette.ink);
        fillCircle(painter, {place - Vector{0.35, 0.4} * radius, radius * 0.26}, Qt::white);
    }
}

} // namespace gameverse::pinball
