#include "games/pinball/Guide.h"

#include "games/pinball/Pinball.h"

namespace gameverse::pinball {
namespace {

using namespace std::chrono_literals;
using solo::Sound;

constexpr int stepsAhead = ReactionTime::slowest + stepsIn(420ms);
constexpr int stepsBetweenPulses = stepsIn(250ms);
constexpr int stepsBetweenCalls = stepsIn(200ms);
constexpr int strokeSteps = stepsIn(100ms);

// In the table's own units and seconds.
constexpr double strikeSeconds = 0.04;  ///< From the key until the flipper meets the ball.
constexpr double slowestDrop = 20;      ///< A slower ball stays on the flipper, and rolls.
constexpr double turningSeconds = 0.25; ///< A nudge needs this long to turn a ball aside.
constexpr double outlaneMouth = 6;      ///< How far above its switch an outlane begins.

/// How far out from the pivot a rolling ball is flipped, to reach the best shot on the far side.
double reachFor(const Rules &rules, std::size_t side)
{
    const Shot inner = side == 0 ? Shot::Hole : Shot::Targets;
    const Shot outer = side == 0 ? Shot::RightOrbit : Shot::LeftOrbit;
    const bool wantsInner =
        rules.holdsPrize(inner) || (rules.servesGoal(inner) && !rules.holdsPrize(outer));
    return wantsInner ? 4.2 : 5.6;
}

/// Whether it is time to flip: the ball has rolled that far out, or is about to land.
bool isRipe(const Ball &ball, const FlipperMount &mount, double reach)
{
    // The blade tapers, so its top is a little steeper than its middle.
    const Vector along = (mount.tipAt(FlipperMount::restAngle + 0.06) - mount.pivot).withLength(1);
    const Vector up = Vector{along.y, -along.x} * mount.direction;
    const Vector offset = ball.place.now - mount.pivot;
    if (offset.dot(up) <= 0)
        return false;
    const double out = offset.dot(along);
    const double height = offset.dot(up) - ballRadius - FlipperMount::pivotRadius;
    const double fall = -ball.velocity.dot(up);
    const double outWhenStruck = out + ball.velocity.dot(along) * strikeSeconds;
    const double furthest = mount.length + 1;
    if (fall > slowestDrop && height < fall * strikeSeconds && outWhenStruck > 1)
        return outWhenStruck < furthest;
    return height < ballRadius && out < furthest && (out > reach || outWhenStruck > mount.length);
}

/// Whether it is past the flippers' tips, or on its way down an outlane.
bool isLost(const Ball &ball)
{
    const TableLayout &table = starfall();
    const auto isIn = [&ball](Vector outlane) {
        const Vector offset = ball.place.now - outlane;
        return std::abs(offset.x) < ballRadius && offset.y > -outlaneMouth && ball.velocity.y > 0;
    };
    return ball.isInPlay
        && (ball.place.now.y > table.flippers.front().tipAt(FlipperMount::restAngle).y
            || std::ranges::any_of(table.outlanes, isIn));
}

bool isTimeToPlunge(const Pinball &game, int leadSteps)
{
    const std::optional<std::size_t> lane = game.rules().skillLane();
    if (!game.awaitsLaunch() || game.pull() == 0 || !lane)
        return false;
    const double pullInStep = game.speed() / stepsPerSecond / Pinball::pullSeconds;
    const long stepsToMark = std::lround(starfall().lanes[*lane].pull / pullInStep);
    return std::lround(game.pull() / pullInStep) == std::max(stepsToMark - leadSteps, 1L);
}

} // namespace

solo::Event eventFor(Sound call)
{
    if (call == Sound::Nudge)
        return {call};
    return {call, call == Sound::FlipLeft ? 0.0 : 1.0};
}

Guide::Guide() : m_lookahead(stepsAhead) {}

std::optional<solo::Event> Guide::step(const Pinball &game)
{
    ++m_steps;
    m_lookahead.follow(game.playfield(), game.speed() / stepsPerSecond);
    std::erase_if(m_answeredAt, [this](const auto &call) { return call.second <= m_steps; });
    for (std::size_t side = 0; side < game.playfield().flippers().size(); ++side) {
        if (game.playfield().flippers().at(side).isHeld)
            m_reaction.noteFlip(side, m_steps);
    }
    if (isTimeToPlunge(game, m_reaction.steps()))
        return solo::Event{Sound::GuideOn};
    for (const Ball &ball : game.playfield().balls()) {
        if (m_steps < m_nextCall || game.tiltBob().isTilted() || m_answeredAt.contains(ball.number))
            continue;
        if (std::optional<solo::Event> call = callFor(ball, game)) {
            if (call->sound != Sound::Nudge)
                m_reaction.noteCall(call->sound == Sound::FlipLeft ? 0 : 1, m_steps);
            m_answeredAt[ball.number] = m_steps + m_reaction.steps() + strokeSteps;
            m_nextCall = m_steps + stepsBetweenCalls;
            m_nextPulse = m_steps + stepsBetweenPulses;
            return call;
        }
    }
    return pulse(game);
}

/// For the lowest ball.
std::optional<solo::Event> Guide::pulse(const Pinball &game)
{
    const Ball *lowest = nullptr;
    for (const Ball &ball : game.playfield().balls()) {
        if (!game.playfield().isOnPlunger(ball)
            && (lowest == nullptr || ball.place.now.y > lowest->place.now.y))
            lowest = &ball;
    }
    if (lowest == nullptr || game.awaitsLaunch() || m_steps < m_nextPulse)
        return std::nullopt;
    m_nextPulse = m_steps + stepsBetweenPulses;
    const Vector place = lowest->place.now;
    const Vector size = starfall().size;
    constexpr std::array thirds{Sound::BallHigh, Sound::BallMiddle, Sound::BallLow};
    const auto third = static_cast<std::size_t>(std::clamp(3 * place.y / size.y, 0.0, 2.0));
    return solo::Event{thirds.at(third), place.x / size.x};
}

std::optional<solo::Event> Guide::callFor(const Ball &ball, const Pinball &game) const
{
    // A call that comes late may yet be met.
    for (int steps = ReactionTime::quickest; steps <= m_reaction.steps(); ++steps) {
        const Ball *then = m_lookahead.ballAfter(steps, ball.number);
        for (std::size_t side = 0; then != nullptr && side < 2; ++side) {
            if (!m_lookahead.staysUp(side)
                && isRipe(*then, starfall().flippers[side], reachFor(game.rules(), side)))
                return eventFor(side == 0 ? Sound::FlipLeft : Sound::FlipRight);
        }
    }
    if (game.tiltBob().swing() == 0 && isBeyondFlippers(ball, game))
        return eventFor(Sound::Nudge);
    return std::nullopt;
}

/// Whether it is bound for an outlane, or for the gap between the flippers, and can yet be turned.
bool Guide::isBeyondFlippers(const Ball &ball, const Pinball &game) const
{
    const int leadSteps = m_reaction.steps();
    const int turningSteps = static_cast<int>(turningSeconds / game.speed() * stepsPerSecond);
    for (int steps = 1; steps <= std::min(leadSteps + turningSteps, stepsAhead); ++steps) {
        const Ball *then = m_lookahead.ballAfter(steps, ball.number);
        if (then == nullptr)
            return false;
        if (isLost(*then))
            return steps > leadSteps;
        for (const FlipperMount &mount : starfall().flippers) {
            if (isRipe(*then, mount, 0))
                return false;
        }
    }
    return false;
}

} // namespace gameverse::pinball
