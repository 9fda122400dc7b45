#include "features/arcade/gold_runner/MinePainter.h"

#include "features/arcade/gold_runner/Effects.h"
#include "features/arcade/gold_runner/Scenery.h"
#include "features/arcade/gold_runner/Shapes.h"

namespace gameverse::gold_runner {
namespace {

/// A little more than a cell tall, with the feet still on the floor.
constexpr double figureScale = 1.12;

/// Dims the ladder or the door behind a figure, which would otherwise blur its outline.
void paintShade(QPainter &painter, const Palette &palette, QPointF place)
{
    stroke(painter, {place - QPointF(0, 0.18), place + QPointF(0, 0.08)},
           solo::faded(palette.hollow, 0.8), 0.84);
}

} // namespace

QSizeF MinePainter::fieldSize() const
{
    return {columns + 2 * margin, rows + margin};
}

solo::Backdrop MinePainter::backdropOf(int level, const solo::Look &look) const
{
    if (level > std::ssize(m_game.allLevels()))
        return {};
    const Level mine(m_game.allLevels()[static_cast<std::size_t>(level - 1)]);
    return [mine, level, look](QPainter &painter) {
        painter.translate(margin, margin);
        paintScenery(painter, paletteFor(look, level), mine, level);
    };
}

void MinePainter::paint(QPainter &painter, const solo::Look &look, double fraction) const
{
    const Frame frame{paletteFor(look, m_game.standing().level), fraction, !look.reducesMotion,
                      look.reducesMotion ? 0 : (m_game.steps() + fraction) / stepsPerSecond};
    const std::vector<Hole> &holes = m_game.mine().ground().holes;
    painter.translate(margin, margin);
    for (const Hole &hole : holes)
        paintHole(painter, frame.palette, hole);
    paintExit(painter, frame);
    paintNuggets(painter, frame);
    paintGuards(painter, frame);
    for (const Hole &hole : holes)
        paintTeeth(painter, frame.palette, hole, frame.isLively);
    paintPlayer(painter, frame);
    if (!frame.isLively)
        return;
    for (const Trace &trace : m_game.traces())
        paintBurst(painter, frame.palette, trace.happening, (trace.age + fraction) / traceSteps);
}

void MinePainter::paintExit(QPainter &painter, const Frame &frame) const
{
    const Mine &mine = m_game.mine();
    if (!mine.ground().showsExit)
        return;
    const Spot exit = mine.level().exit();
    for (Spot spot = exit + downward; mine.level().at(spot) == Tile::Exit; ++spot.y)
        paintLadder(painter, spot, frame.palette.exit);
    paintOpenExit(painter, frame.palette, exit, 0.07 * std::sin(frame.seconds * 6));
}

void MinePainter::paintFigure(QPainter &painter, const Frame &frame, Figure figure, Gait gait,
                              QPointF place, int facing) const
{
    constexpr int phases = 16;
    const int phase = static_cast<int>((gait.phase - std::floor(gait.phase)) * phases);
    gait.phase = static_cast<double>(phase) / phases;
    const int pose = (static_cast<int>(gait.stance) * phases + phase) * 2 + (facing < 0 ? 1 : 0);
    const solo::Stamp stamp{.kind = static_cast<std::size_t>(figure),
                            .pose = static_cast<std::size_t>(pose),
                            .bounds = solo::squareAbout({}, figure == Figure::Runner ? 1.3 : 0.8),
                            .shift = {place.x(), place.y()}};
    stamps().draw(painter, stamp, [&](QPainter &once) {
        if (figure == Figure::Gold) {
            paintGold(once, frame.palette, {});
            return;
        }
        once.translate(0, -(figureScale - 1) / 2);
        once.scale(facing * figureScale, figureScale);
        if (figure == Figure::Runner)
            paintRunner(once, frame.palette, gait);
        else
            paintGuard(once, frame.palette, gait, figure == Figure::LadenGuard);
    });
}

void MinePainter::paintNuggets(QPainter &painter, const Frame &frame) const
{
    for (const Nugget &nugget : m_game.mine().nuggets()) {
        if (nugget.state != Nugget::State::Lying)
            continue;
        const QPointF centre = solo::toPoint(nugget.spot.centre());
        paintFigure(painter, frame, Figure::Gold, {}, centre, 1);
        const double glint = std::sin(frame.seconds * 2 + nugget.home.x * 1.7 + nugget.home.y);
        if (frame.isLively && glint > 0.85) {
            paintSparkle(painter, centre + QPointF(0.15, -0.02), (glint - 0.85) * 1.7,
                         frame.palette.goldShine);
        }
    }
}

void MinePainter::paintGuards(QPainter &painter, const Frame &frame) const
{
    for (std::size_t index = 0; const Guard &guard : m_game.mine().guards()) {
        const QPointF place = solo::toPoint(m_game.guardMotion(index++).at(frame.fraction));
        if (guard.state == Guard::State::Buried) {
            paintRing(painter, place, 0.27, frame.palette.guard,
                      1 - static_cast<double>(guard.ticksLeft) / buriedTicks);
            continue;
        }
        Gait gait = gaitOf(guard.walker, place);
        if (guard.state == Guard::State::Trapped) {
            // He sits stunned at first, so that it shows when he is about to climb out.
            gait = {guard.ticksLeft < trappedTicks / 3 ? Stance::Struggle : Stance::Slump,
                    frame.seconds * 5};
            if (!guard.walker.isStanding())
                gait.stance = Stance::Fall;
        }
        if (m_game.mine().level().at(guard.walker.nearest()) == Tile::Ladder)
            paintShade(painter, frame.palette, place);
        paintFigure(painter, frame, guard.loot ? Figure::LadenGuard : Figure::Guard, gait, place,
                    guard.walker.facing);
    }
}

void MinePainter::paintPlayer(QPainter &painter, const Frame &frame) const
{
    const Runner &runner = m_game.mine().runner();
    const Ending ending = m_game.mine().ending();
    const QPointF place = solo::toPoint(m_game.runnerMotion().at(frame.fraction));
    Gait gait = gaitOf(runner.walker(), place);
    if (ending == Ending::Escaped)
        gait = {Stance::Cheer, frame.seconds * 3};
    else if (ending != Ending::None)
        gait = {Stance::Slump};
    else if (runner.digTicksLeft() > 0)
        gait = {Stance::Dig, 0.75 * (digTicks - runner.digTicksLeft()) / digTicks};

    if (m_game.mine().ground().at(runner.walker().nearest()) == Tile::Ladder)
        paintShade(painter, frame.palette, place);
    paintFigure(painter, frame, Figure::Runner, gait, place, runner.walker().facing);

    if (m_game.isWaiting()) {
        paintRing(painter, place, 0.85 + 0.06 * std::sin(frame.seconds * 4), frame.palette.runner);
    } else if (m_game.stepsGivingUp() > 0) {
        paintRing(painter, place, 0.85, frame.palette.warning,
                  static_cast<double>(m_game.stepsGivingUp()) / giveUpSteps);
    } else if (ending == Ending::Escaped && frame.isLively) {
        const double age = (m_game.stepsSinceEnding() + frame.fraction) / endingSteps;
        for (const Spot home : m_game.mine().level().gold())
            paintSparkle(painter, solo::toPoint(home.centre()) * (1 - age) + place * age, 0.3,
                         frame.palette.gold);
    } else if (ending != Ending::None && ending != Ending::Escaped) {
        paintRing(painter, place, 0.85, frame.palette.warning);
    }
}

/// The limbs go by the distance covered, so that they keep time with any speed.
Gait MinePainter::gaitOf(const Walker &walker, QPointF place) const
{
    const Ground &ground = m_game.mine().ground();
    const Tile tile = ground.at(walker.nearest());
    const bool isOnFloor = isSolid(ground.at(walker.nearest() + downward));
    if (walker.isFalling)
        return {Stance::Fall, place.y() / 2};
    if (walker.heading().y != 0 || (tile == Tile::Ladder && !isOnFloor))
        return {Stance::Climb, (place.x() + place.y()) * 0.75};
    if (tile == Tile::Bar)
        return {Stance::Hang, place.x() * 0.75};
    const bool hasStopped = walker.isStanding() && !walker.hasJustArrived;
    return {hasStopped ? Stance::Stand : Stance::Run, place.x() / 2};
}

} // namespace gameverse::gold_runner
