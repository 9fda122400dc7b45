#include "games/gold_runner/Mine.h"

namespace gameverse::gold_runner {
namespace {

/// A little less than the figures' width, so that a near miss is a miss.
constexpr int guardReach = strideLength * 11 / 20;

} // namespace

Mine::Mine(const Level &level)
    : m_ground{.level = &level}
    , m_runner(level.start())
    , m_goldLeft(static_cast<int>(level.gold().size()))
{
    for (const Spot post : level.posts()) {
        m_guards.push_back({.post = post, .walker = Walker::at(post)});
        m_guards.back().walker.facing = post.x > level.start().x ? -1 : 1;
    }
    for (const Spot home : level.gold())
        m_nuggets.push_back({.home = home, .spot = home});
}

std::span<const Happening> Mine::tick(Order order)
{
    m_happenings.clear();
    if (m_ending != Ending::None)
        return m_happenings;
    ++m_ticks;

    if (const std::optional<Spot> brick = m_runner.tick(order, m_ground)) {
        m_ground.holes.push_back({.spot = *brick});
        note(Happening::Kind::Dug, *brick);
    }
    collectGold();
    for (Guard &guard : m_guards)
        move(guard);
    ageHoles();

    if (m_ground.showsExit && m_runner.walker().isStanding()
        && m_runner.walker().from == level().exit())
        m_ending = Ending::Escaped;
    else if (m_ending == Ending::None && isCaught())
        m_ending = Ending::Caught;
    return m_happenings;
}

void Mine::ageHoles()
{
    for (Hole &hole : m_ground.holes) {
        if (--hole.ticksLeft == warningTicks)
            note(Happening::Kind::Closing, hole.spot);
        else if (hole.ticksLeft == 0)
            close(hole.spot);
    }
    std::erase_if(m_ground.holes, [](const Hole &hole) { return hole.ticksLeft == 0; });
}

void Mine::close(Spot spot)
{
    note(Happening::Kind::Closed, spot);
    if (m_runner.walker().nearest() == spot)
        m_ending = Ending::Buried;
    else
        m_runner.recoilFrom(spot);
    for (Guard &guard : m_guards) {
        if (guard.state != Guard::State::Buried
            && (guard.walker.to == spot || guard.walker.nearest() == spot))
            bury(guard);
    }
}

void Mine::collectGold()
{
    for (Nugget &nugget : m_nuggets) {
        if (nugget.state != Nugget::State::Lying || nugget.spot != m_runner.walker().nearest())
            continue;
        nugget.state = Nugget::State::Taken;
        m_points += goldPoints;
        note(Happening::Kind::Taken, nugget.spot);
        if (--m_goldLeft == 0) {
            m_ground.showsExit = true;
            note(Happening::Kind::ExitShown, level().exit());
        }
    }
}

bool Mine::isCaught() const
{
    return std::ranges::any_of(m_guards, [this](const Guard &guard) {
        return guard.state != Guard::State::Buried
            && (guard.walker.finePlace() - m_runner.walker().finePlace()).length() < guardReach;
    });
}

} // namespace gameverse::gold_runner
