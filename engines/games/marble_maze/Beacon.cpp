#include "games/marble_maze/Beacon.h"

#include <limits>

namespace gameverse::marble_maze {
namespace {

using namespace std::chrono_literals;
using solo::Sound;

/// A call stands at least this long, so that a person can follow each one.
constexpr int shortestCall = stepsIn(400ms);
constexpr int stepsBetweenPulses = stepsIn(400ms);
constexpr int stepsBetweenThoughts = stepsIn(100ms);
/// A call must be safe for a quick listener and for a slow one.
constexpr std::array reactionSeconds{0.25, 0.4};
constexpr double tickSeconds = 0.04;
constexpr double secondsAhead = 1.4;
/// In tiles: what a new call must gain, or the old one stands.
constexpr double worthAChange = 0.6;
constexpr double standstill = 0.5; ///< In tiles a second.

constexpr Input brake = Input().with(Control::Action);

int ticksIn(double seconds)
{
    return static_cast<int>(std::lround(seconds / tickSeconds));
}

Forecast after(Forecast forecast, Input keys, int ticks)
{
    for (int tick = 0; tick < ticks && !forecast.isFatal(); ++tick)
        forecast.advance(tickSeconds, keys);
    return forecast;
}

/// What it costs to obey a call for as long as is best, and then to brake or to go on by the route.
double costOf(Input keys, Forecast forecast, int callTicks)
{
    const int ticksAhead = ticksIn(secondsAhead);
    double lowest = std::numeric_limits<double>::infinity();
    for (int done = callTicks; done <= ticksAhead; done += callTicks) {
        forecast = after(forecast, keys, callTicks);
        Forecast onward = forecast;
        for (int tick = done; tick < ticksAhead; tick += callTicks)
            onward = after(onward, onward.keysForRoute(), std::min(callTicks, ticksAhead - tick));
        lowest =
            std::min({lowest, onward.cost(), after(forecast, brake, ticksAhead - done).cost()});
    }
    return lowest;
}

solo::Event pulseFor(Input keys)
{
    if (keys == brake)
        return {Sound::GuideOn};
    const Sound level = keys.down() < 0 ? Sound::BeaconUp : Sound::BeaconDown;
    return {keys.down() == 0 ? Sound::BeaconLevel : level, 0.5 + 0.5 * keys.across()};
}

} // namespace

Vector targetIn(const Stage &stage)
{
    const Vector marble = stage.marble().now;
    if (const auto &guardian = stage.guardian()) {
        constexpr double safeDistance = 4;
        const Vector throne = *stage.room().guardian;
        return guardian->move() == Guardian::Move::Dazed
            ? guardian->motion().now
            : middleOf(tileAt(throne + (marble - throne).withLength(safeDistance)));
    }
    if (stage.countOf(Item::Key) == 0)
        return *stage.room().exit;
    const Route toMarble(stage.room(), marble);
    return std::ranges::min(stage.pickups(), {},
                            [&toMarble](const Pickup &pickup) {
                                return std::pair(pickup.item != Item::Key,
                                                 toMarble.lengthFrom(pickup.place));
                            })
        .place;
}

std::optional<solo::Event> Beacon::step(const Stage &stage, Input held, double pace)
{
    ++m_stepsSinceChange;
    ++m_stepsSincePulse;
    if (!m_called
        || (m_stepsSinceChange >= shortestCall && m_stepsSinceChange % stepsBetweenThoughts == 0)) {
        aim(stage);
        if (const Input keys = bestKeys(stage, held, pace); keys != m_called) {
            m_called = keys;
            m_stepsSinceChange = 0;
        }
    }
    if (m_stepsSinceChange > 0 && m_stepsSincePulse < stepsBetweenPulses)
        return std::nullopt;
    m_stepsSincePulse = 0;
    return pulseFor(*m_called);
}

/// It keeps to a key until one is taken, so as not to waver between two.
void Beacon::aim(const Stage &stage)
{
    const int keysBefore = std::exchange(m_keysLeft, stage.countOf(Item::Key));
    if (!m_route || m_keysLeft != keysBefore || stage.guardian())
        m_route.emplace(stage.room(), targetIn(stage));
}

Input Beacon::bestKeys(const Stage &stage, Input held, double pace) const
{
    std::vector<Forecast> reactions;
    reactions.reserve(reactionSeconds.size());
    for (const double seconds : reactionSeconds)
        reactions.push_back(after(Forecast(stage, *m_route, {}), held, ticksIn(seconds * pace)));
    const int callTicks = ticksIn(pace * shortestCall / stepsPerSecond);

    // At a standstill the old call has no such claim, or the marble could wait for ever.
    const bool isMoving = stage.velocity().length() > standstill;
    std::vector<Input> calls{brake};
    for (int eighth = 0; eighth < 8; ++eighth)
        calls.push_back(arrowsFor(heading(fullTurn * eighth / 8)));
    return std::ranges::min(calls, {}, [&](Input keys) {
        double cost = keys == m_called && isMoving ? 0 : worthAChange;
        for (const Forecast &reaction : reactions)
            cost += costOf(keys, reaction, callTicks) / static_cast<double>(reactions.size());
        return cost;
    });
}

} // namespace gameverse::marble_maze
