#include "engines/games/pinball/Player.h"

namespace gameverse::pinball {
namespace {

constexpr double gravity = 66;

/// How far out from the pivot a rolling ball is flipped, to reach the best shot on the far side.
double reachFor(const Rules &rules, std::size_t side)
{
    const Shot inner = side == 0 ? Shot::Hole : Shot::Targets;
    const Shot outer = side == 0 ? Shot::RightOrbit : Shot::LeftOrbit;
    const bool wantsInner =
        rules.holdsPrize(inner) || (rules.servesGoal(inner) && !rules.holdsPrize(outer));
    return wantsInner ? 4.2 : 5.6;
}

/// The steps until the ball is over the flipper, judged as if only the slope were in its way.
std::optional<int> stepsUntilFlip(Ball ball, const FlipperMount &mount, double reach,
                                  double stepSeconds, int mostSteps)
{
    const Vector along = (mount.tipAt(FlipperMount::restAngle + 0.06) - mount.pivot).withLength(1);
    const Vector up = Vector{along.y, -along.x} * mount.direction;
    Vector offset = ball.place.now - mount.pivot;
    if (offset.dot(up) < 0)
        return {};
    for (int step = 0; step <= mostSteps; ++step) {
        const double out = offset.dot(along);
        const double height = offset.dot(up) - ballRadius - FlipperMount::pivotRadius;
        const double fall = -ball.velocity.dot(up);
        const bool isDropping = fall > 20 && height < fall * 0.04 && out > 1;
        if ((isDropping || (height < 1.5 && out > reach)) && out < mount.length + 2)
            return step;
        ball.velocity.y += gravity * stepSeconds;
        if (height < 0.1 && out < mount.length)
            ball.velocity = along * ball.velocity.dot(along);
        offset = offset + ball.velocity * stepSeconds;
    }
    return {};
}

} // namespace

Input Player::decide(const Pinball &game)
{
    m_sights.push_back(game.playfield().balls());
    if (std::ssize(m_sights) > m_flaws.reactionSteps + 1)
        m_sights.pop_front();
    const bool left = holdsFlipper(game, 0);
    const bool right = holdsFlipper(game, 1);
    return Input()
        .with(Control::ArrowLeft, left)
        .with(Control::ArrowRight, right)
        .with(Control::Action, drawsPlunger(game));
}

bool Player::drawsPlunger(const Pinball &game)
{
    if (!game.awaitsLaunch())
        return false;
    if (game.pull() == 0) {
        const double mark = starfall().lanes[*game.rules().skillLane()].pull;
        m_wantedPull = std::clamp(mark + slip() * 0.01, 0.01, 1.0);
    }
    return game.pull() < m_wantedPull;
}

bool Player::holdsFlipper(const Pinball &game, std::size_t side)
{
    Hand &hand = m_hands.at(side);
    if (hand.isCatching) {
        hand.isCatching = ++hand.stepsCatching * game.speed() < 2.5 * stepsPerSecond;
        return true;
    }
    if (hand.stepsToFlip < 0 && hand.stepsToHold == 0) {
        for (const Ball &ball : m_sights.front())
            plan(game, side, ball);
    }
    constexpr int stepsToFall = 8;
    if (hand.stepsToFlip >= 0 && hand.stepsToFlip-- == 0)
        hand.stepsToHold = 18 + stepsToFall;
    hand.stepsToHold = std::max(0, hand.stepsToHold - 1);
    return hand.stepsToHold > stepsToFall;
}

void Player::plan(const Pinball &game, std::size_t side, const Ball &seen)
{
    Hand &hand = m_hands.at(side);
    if (m_flaws.cradles && m_sights.front().size() == 1
        && (seen.place.now - starfall().inlanes[side]).length() < 1.5) {
        hand = {.isCatching = true};
        return;
    }
    constexpr int foresight = 8;
    const auto steps =
        stepsUntilFlip(seen, starfall().flippers[side], reachFor(game.rules(), side),
                       game.speed() / stepsPerSecond, m_flaws.reactionSteps + foresight);
    if (steps)
        hand.stepsToFlip = std::max(0, *steps - m_flaws.reactionSteps + slip());
}

int Player::slip()
{
    const double share = m_random.between(-0.5, 0.5) + m_random.between(-0.5, 0.5);
    return static_cast<int>(std::lround(share * m_flaws.timingSeconds * stepsPerSecond));
}

} // namespace gameverse::pinball
