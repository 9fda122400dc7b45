// The guards' part of a Mine. They plan as if nothing had been dug, which is why they fall in.
#include "games/gold_runner/Mine.h"

#include <utility>

namespace gameverse::gold_runner {
namespace {

constexpr int emptyHandedTicks = 300;
/// For the last of his carryTicks, a guard looks for a floor to put his gold on.
constexpr int tiredTicks = 180;
/// No guard comes back this near to the runner.
constexpr int safeCells = 3;

} // namespace

void Mine::move(Guard &guard)
{
    guard.ticksLeft = std::max(guard.ticksLeft - 1, 0);
    guard.greedTicks = std::max(guard.greedTicks - 1, 0);
    if (guard.walker.isStanding()) {
        if (guard.state == Guard::State::Buried)
            bringBack(guard);
        else if (guard.state == Guard::State::Chasing)
            chase(guard);
        else if (guard.ticksLeft == 0)
            climb(guard);
    }
    guard.walker.advance(guardPace);
}

void Mine::chase(Guard &guard)
{
    const Spot here = guard.walker.from;
    if (m_ground.isOpenHole(here + downward) && level().at(here) != Tile::Bar) {
        trap(guard);
        return;
    }
    handleGold(guard);
    const Spot step = givesFooting(level(), here)
        ? level().stepTowards(here, m_runner.walker().nearest())
        : downward;
    if (isTakenByGuard(here + step))
        guard.walker.isFalling = false;
    else
        guard.walker.begin(step, isDrop(level(), here, step));
}

void Mine::climb(Guard &guard)
{
    const Spot here = guard.walker.from;
    if (guard.state == Guard::State::Trapped) {
        if (!isTakenByGuard(here + upward)) {
            guard.state = Guard::State::Climbing;
            guard.walker.begin(upward, false);
        }
        return;
    }
    setPlugged(here + downward, false);
    guard.state = Guard::State::Chasing;
    const int side = m_runner.walker().nearest().x < here.x ? -1 : 1;
    for (const Spot step : {Spot{side, 0}, Spot{-side, 0}}) {
        if (allowsStep(level(), here, step) && !isTakenByGuard(here + step)) {
            guard.walker.begin(step, false);
            return;
        }
    }
}

void Mine::trap(Guard &guard)
{
    dropGold(guard, guard.walker.from);
    guard.greedTicks = emptyHandedTicks;
    guard.state = Guard::State::Trapped;
    guard.ticksLeft = trappedTicks;
    guard.walker.begin(downward, true);
    setPlugged(guard.walker.to, true);
    note(Happening::Kind::Trapped, guard.walker.to);
    if (!std::exchange(guard.wasTrapped, true))
        m_points += trapPoints;
}

/// He has no gold: he dropped it as he fell.
void Mine::bury(Guard &guard)
{
    note(Happening::Kind::Buried, guard.walker.nearest());
    guard.state = Guard::State::Buried;
    guard.ticksLeft = buriedTicks;
    guard.walker = Walker::at(guard.post);
    if (!std::exchange(guard.wasBuried, true))
        m_points += burialPoints;
}

void Mine::bringBack(Guard &guard)
{
    if (guard.ticksLeft > 0 || isTakenByGuard(guard.post)
        || (guard.post - m_runner.walker().nearest()).length() <= safeCells)
        return;
    guard.state = Guard::State::Chasing;
    note(Happening::Kind::Returned, guard.post);
}

void Mine::handleGold(Guard &guard)
{
    const Spot here = guard.walker.from;
    if (guard.loot) {
        const bool isTired = guard.greedTicks < tiredTicks;
        if (guard.greedTicks == 0 || (isTired && isFitForGold(here, m_nuggets[*guard.loot])))
            dropGold(guard, here);
        return;
    }
    if (guard.greedTicks > 0)
        return;
    for (std::size_t index = 0; index < m_nuggets.size(); ++index) {
        if (m_nuggets[index].state == Nugget::State::Lying && m_nuggets[index].spot == here) {
            m_nuggets[index].state = Nugget::State::Carried;
            guard.loot = index;
            guard.greedTicks = carryTicks;
            note(Happening::Kind::Stolen, here);
            return;
        }
    }
}

/// Gold that would lie where the runner might not get it goes back to where it began.
void Mine::dropGold(Guard &guard, Spot spot)
{
    if (!guard.loot)
        return;
    Nugget &nugget = m_nuggets[*guard.loot];
    nugget.spot = isFitForGold(spot, nugget) ? spot : nugget.home;
    nugget.state = Nugget::State::Lying;
    guard.loot.reset();
    guard.greedTicks = emptyHandedTicks;
    note(Happening::Kind::Dropped, nugget.spot);
}

bool Mine::isFitForGold(Spot spot, const Nugget &nugget) const
{
    return level().isOnTheRound(spot) && level().at(spot) == Tile::Air
        && isSolid(level().at(spot + downward))
        && std::ranges::none_of(m_nuggets, [&](const Nugget &other) {
               return &other != &nugget && other.state != Nugget::State::Taken
                   && (other.spot == spot || other.home == spot);
           });
}

bool Mine::isTakenByGuard(Spot spot) const
{
    return std::ranges::any_of(m_guards, [spot](const Guard &guard) {
        return guard.state != Guard::State::Buried && guard.walker.to == spot;
    });
}

void Mine::setPlugged(Spot spot, bool isPlugged)
{
    for (Hole &hole : m_ground.holes) {
        if (hole.spot == spot)
            hole.isPlugged = isPlugged;
    }
}

} // namespace gameverse::gold_runner
