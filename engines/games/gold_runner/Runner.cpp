#include "games/gold_runner/Runner.h"

#include <utility>

namespace gameverse::gold_runner {
namespace {

/// Long enough to outlast a stride, or the dig before.
constexpr int digMemoryTicks = 16;
/// A key that is let go this far past a cell was meant to stop on it.
constexpr int overshoot = strideLength / 3;

bool leadsToFooting(const Ground &ground, Spot spot, Spot direction)
{
    return allowsStep(ground, spot, direction) && givesFooting(ground, spot + direction);
}

} // namespace

std::optional<Spot> Runner::tick(Order order, const Ground &ground)
{
    if (order.dig != 0) {
        m_keptDig = order.dig;
        m_keptDigTicks = digMemoryTicks;
    } else if (m_keptDigTicks > 0 && --m_keptDigTicks == 0) {
        m_keptDig = 0;
    }
    if (std::exchange(m_lastSteer, order.steer) == Spot{} && order.steer != Spot{})
        m_keptTurn = order.steer;
    if (m_digTicksLeft > 0) {
        --m_digTicksLeft;
        return std::nullopt;
    }

    const Spot brick = m_walker.from + Spot{m_keptDig, 1};
    const bool wouldDig = m_keptDig != 0 && ground.allowsDigging(brick);
    if (!m_walker.isStanding()) {
        steerInStride(wouldDig ? Spot{} : order.steer, ground);
    } else if (!givesFooting(ground, m_walker.from)) {
        m_walker.begin(downward, true);
        m_keptTurn = {};
    } else if (wouldDig) {
        m_walker.facing = std::exchange(m_keptDig, 0);
        m_walker.isFalling = false;
        m_digTicksLeft = digTicks;
        m_lastStep = m_keptTurn = {};
        return brick;
    } else {
        setOff(order.steer, ground);
    }
    m_walker.advance(runnerPace);
    return std::nullopt;
}

void Runner::recoilFrom(Spot spot)
{
    if (m_walker.to == spot && !m_walker.isStanding()) {
        m_walker.turnBack();
        m_mayEaseBack = false;
    }
}

void Runner::setOff(Spot steer, const Ground &ground)
{
    const Spot turn = std::exchange(m_keptTurn, {});
    Spot step = chosenStep(steer == Spot{} ? turn : steer, ground);
    if (step == Spot{} && steer.length() == 1)
        step = stepToLineUp(steer, ground);
    m_mayEaseBack = step == m_lastStep && turn == Spot{};
    m_lastStep = step;
    m_walker.begin(step, isDrop(ground, m_walker.from, step));
}

/// With two keys held it takes each turning that it comes to, but never a fall that it can avoid.
Spot Runner::chosenStep(Spot steer, const Ground &ground) const
{
    const Spot here = m_walker.from;
    const Spot sideways{steer.x, 0};
    const Spot vertical{0, steer.y};
    const bool canWalk = steer.x != 0 && allowsStep(ground, here, sideways);
    const bool canClimb = steer.y != 0 && allowsStep(ground, here, vertical);
    if (canWalk && canClimb) {
        const bool turnsOff = m_lastStep.y != 0 && leadsToFooting(ground, here, sideways);
        return turnsOff || isDrop(ground, here, vertical) ? sideways : vertical;
    }
    if (canWalk)
        return sideways;
    return canClimb ? vertical : Spot{};
}

/// The step to a ladder, or to a ladder's landing, that the player has missed by one cell.
Spot Runner::stepToLineUp(Spot wanted, const Ground &ground) const
{
    const Spot here = m_walker.from;
    const Spot first = wanted.x == 0 ? Spot{m_walker.facing, 0} : upward;
    for (const Spot step : {first, first * -1}) {
        if (leadsToFooting(ground, here, step) && !isDrop(ground, here, step)
            && leadsToFooting(ground, here + step, wanted) && !isDrop(ground, here + step, wanted))
            return step;
    }
    return {};
}

void Runner::steerInStride(Spot steer, const Ground &ground)
{
    const Spot heading = m_walker.heading();
    const int along = steer.x * heading.x + steer.y * heading.y;
    if (m_walker.isFalling || along > 0)
        return;

    bool turnsBack = along < 0 || (m_mayEaseBack && m_walker.progress <= overshoot);
    if (along == 0 && steer != Spot{}) {
        m_keptTurn = steer;
        const bool opensBehind = leadsToFooting(ground, m_walker.from, steer);
        const bool opensAhead = leadsToFooting(ground, m_walker.to, steer);
        if (opensBehind != opensAhead)
            turnsBack = opensBehind;
    }
    if (!turnsBack || isSolid(ground.at(m_walker.from)))
        return;
    m_walker.turnBack();
    m_mayEaseBack = false;
    if (along < 0) {
        m_lastStep = m_walker.heading();
        m_keptTurn = {};
        if (heading.x != 0)
            m_walker.facing = -heading.x;
    }
}

} // namespace gameverse::gold_runner
