#include "games/brick_breaker/BrickBreaker.h"

namespace gameverse::brick_breaker {
namespace {

using solo::Sound;

constexpr int firstLives = 3;
constexpr int crackPoints = 5;
constexpr int capsulePoints = 100;
constexpr int pointsPerSpareLife = 2000;
constexpr double longestHold = 2.5;

int pointsFor(Kind kind)
{
    if (kind == Kind::Plain)
        return 10;
    return kind == Kind::Tough ? 30 : 20;
}

Sound soundOf(const Damage &damage)
{
    if (!damage.isBroken)
        return damage.brick.isBreakable() ? Sound::Knock : Sound::Wall;
    return damage.brick.kind == Kind::Blast ? Sound::Bumper : Sound::Smash;
}

} // namespace

BrickBreaker::BrickBreaker(const solo::Setup &setup, std::vector<Layout> layouts)
    : Simulation(setup, firstLives)
    , m_layouts(std::move(layouts))
    , m_random(setup.seed)
{
    beginLevel();
}

double BrickBreaker::ballSpeed() const
{
    const double haste = std::min(1 + 0.01 * m_returns, 1.2);
    return layout().ballSpeed * haste * m_powers.speedFactor();
}

bool BrickBreaker::isLightningReady() const
{
    return m_phase == Phase::Rally
        && (m_wall.bricksLeft() <= lastBricks || m_secondsWithoutHit >= droughtSeconds);
}

void BrickBreaker::advance(Input held, Input pressed)
{
    for (Trace &trace : m_traces)
        trace.age += stepSeconds() / Trace::seconds;
    std::erase_if(m_traces, [](const Trace &trace) { return trace.age >= 1; });

    m_paddle.step(held, Paddle::usualWidth * m_powers.widthFactor(), stepSeconds());
    for (Ball &ball : m_balls) {
        if (ball.heldAt)
            carry(ball, pressed.holds(Control::Action) || pressed.holds(Control::Click));
    }
    if (m_phase == Phase::Rally)
        playRally();
    else if (m_phase == Phase::Cleared && --m_stepsToNextLevel == 0)
        leaveLevel();
}

const Layout &BrickBreaker::layout() const
{
    return m_layouts.at(static_cast<std::size_t>(standing().level - 1));
}

void BrickBreaker::beginLevel()
{
    m_wall = layout().wall;
    m_giftsToDeal.clear();
    m_livesLostBeforeLevel = livesLost();
    beginServe();
}

void BrickBreaker::beginServe()
{
    m_phase = Phase::Serving;
    m_capsules.clear();
    m_powers = {};
    m_combo = {};
    m_returns = 0;
    m_secondsWithoutHit = 0;

    const double side = m_random.chanceInHundred(50) ? -1 : 1;
    Ball ball;
    ball.heldAt = side * m_random.between(0.2, 0.45);
    carry(ball, false);
    ball.place.jumpTo(ball.place.now);
    m_balls = {ball};
}

void BrickBreaker::playRally()
{
    m_powers.age(stepSeconds());
    // A ball on a sticky paddle costs no combo, and neither does a slow one.
    if (std::ranges::any_of(m_balls, [](const Ball &ball) { return !ball.heldAt; })) {
        m_combo.age(stepSeconds() * std::min(m_powers.speedFactor(), 1.0));
        m_secondsWithoutHit += stepSeconds();
    }
    const bool hadManyBricks = m_wall.bricksLeft() > lastBricks;
    for (Ball &ball : m_balls) {
        if (!ball.heldAt)
            fly(ball);
    }
    std::erase_if(m_balls, [this](const Ball &ball) {
        const bool isOut = ball.place.now.y > field::height + field::ballRadius;
        if (isOut)
            m_traces.push_back({Trace::Cause::Drop, ball.place.now, {}});
        return isOut;
    });

    if (m_wall.bricksLeft() == 0) {
        clearLevel();
    } else if (m_balls.empty()) {
        loseLife();
        if (standing().fate == solo::Fate::Playing)
            beginServe();
    } else {
        if (hadManyBricks && m_wall.bricksLeft() <= lastBricks)
            sound(Sound::Boost, m_paddle.place().now, phrase("BrickBreaker", "Lightning ready"));
        moveCapsules();
        if (std::optional<solo::Event> pulse = m_guide.step(m_balls, m_wall, m_paddle))
            report(std::move(*pulse));
    }
}

void BrickBreaker::clearLevel()
{
    using namespace std::chrono_literals;
    // The end of a level must not snatch away a life that was on its way down.
    for (const Capsule &capsule : m_capsules) {
        if (capsule.power == Power::ExtraLife)
            collect(capsule.power);
    }
    m_phase = Phase::Cleared;
    m_stepsToNextLevel = stepsIn(1800ms);
    m_balls.clear();
    m_capsules.clear();
    addScore(levelBonus());
    sound(Sound::Boost, m_paddle.place().now, notices().banner);
}

void BrickBreaker::settle()
{
    if (m_phase == Phase::Cleared && standing().fate == solo::Fate::Playing)
        leaveLevel();
}

void BrickBreaker::leaveLevel()
{
    if (std::cmp_less(standing().level, m_layouts.size())) {
        nextLevel();
        beginLevel();
    } else {
        addScore(pointsPerSpareLife * standing().lives);
        win();
    }
}

void BrickBreaker::carry(Ball &ball, bool isLaunched)
{
    const double x = std::clamp(m_paddle.x() + *ball.heldAt * m_paddle.reach(),
                                field::left + field::ballRadius, field::right - field::ballRadius);
    ball.place.moveTo({x, field::returnLine});
    ball.heading = headingOffPaddle(*ball.heldAt);
    ball.wake.fill(ball.place.now);
    if (m_phase == Phase::Rally)
        ball.secondsHeld += stepSeconds();
    if (!isLaunched && ball.secondsHeld < longestHold)
        return;
    ball.heldAt.reset();
    ball.secondsHeld = 0;
    m_phase = Phase::Rally;
    sound(Sound::Launch, ball.place.now);
}

void BrickBreaker::fly(Ball &ball)
{
    std::shift_right(ball.wake.begin(), ball.wake.end(), 1);
    ball.wake.front() = ball.place.now;

    Impacts impacts;
    ball.fly(ballSpeed() * stepSeconds(), m_wall, impacts);
    if (impacts.hasHitFrame)
        sound(Sound::Wall, ball.place.now);
    settle(impacts.damage);
    // Lightning does not end a drought, so it goes on until the ball itself finds a brick.
    if (std::ranges::any_of(impacts.damage, &Brick::isBreakable, &Damage::brick))
        m_secondsWithoutHit = 0;
    if (ball.isAtPaddleHeight() && std::abs(ball.place.now.x - m_paddle.x()) <= m_paddle.reach())
        returnBall(ball);
}

void BrickBreaker::returnBall(Ball &ball)
{
    const double contact = (ball.place.now.x - m_paddle.x()) / m_paddle.reach();
    ball.heading = headingOffPaddle(contact);
    ball.idleDistance = 0;
    ball.isGhost = false;
    if (m_powers.has(Power::Sticky))
        ball.heldAt = contact;
    ++m_returns;
    sound(Sound::Paddle, ball.place.now);
    m_traces.push_back({Trace::Cause::Return, ball.place.now, {}});
    if (isLightningReady())
        strikeLightning();
}

void BrickBreaker::strikeLightning()
{
    const std::optional<Slot> target = m_wall.nearestBreakable(m_paddle.place().now);
    if (!target)
        return;
    std::vector<Damage> damage;
    m_wall.destroy(*target, damage);
    m_traces.push_back({Trace::Cause::Lightning, target->centre(), {}});
    settle(damage);
}

void BrickBreaker::settle(std::span<const Damage> damage)
{
    if (damage.empty())
        return;
    const int multiplierBefore = m_combo.multiplier();
    for (const Damage &each : damage) {
        m_traces.push_back({each.isBroken ? Trace::Cause::Smash : Trace::Cause::Knock,
                            each.slot.centre(), each.brick});
        if (!each.brick.isBreakable())
            continue;
        const int points = each.isBroken ? pointsFor(each.brick.kind) : crackPoints;
        addScore(points * m_combo.multiplier() * m_powers.scoreFactor());
        m_combo.hit(each.isBroken);
        if (each.isBroken)
            dropCapsule(each);
    }

    // One sound for a whole blast, and words only for the highest combo.
    const Damage &first = damage.front();
    sound(soundOf(first), first.slot.centre());
    if (multiplierBefore < Combo::highest && m_combo.multiplier() == Combo::highest)
        sound(Sound::Boost, first.slot.centre(), phrase("BrickBreaker", "Top combo"));
}

void BrickBreaker::dropCapsule(const Damage &broken)
{
    const solo::Motion place{broken.slot.centre(), broken.slot.centre()};
    if (broken.brick.kind == Kind::Life)
        m_capsules.push_back({Power::ExtraLife, place});
    if (broken.brick.kind != Kind::Bonus)
        return;
    if (m_giftsToDeal.empty()) {
        m_giftsToDeal = layout().gifts;
        m_random.shuffle(m_giftsToDeal);
    }
    m_capsules.push_back({m_giftsToDeal.back(), place});
    m_giftsToDeal.pop_back();
}

void BrickBreaker::moveCapsules()
{
    for (Capsule &capsule : m_capsules)
        capsule.place.moveTo(capsule.place.now + Vector{0, Capsule::speed * stepSeconds()});
    std::erase_if(m_capsules, [this](const Capsule &capsule) {
        const Vector gap = capsule.place.now - m_paddle.place().now;
        const bool isCaught = std::abs(gap.x) <= m_paddle.width() / 2 + Capsule::radius
            && gap.y >= -Capsule::radius && gap.y <= field::paddleHeight;
        if (isCaught) {
            collect(capsule.power);
            m_traces.push_back({Trace::Cause::Catch, capsule.place.now, {}});
        }
        return isCaught || capsule.place.now.y > field::height + Capsule::radius;
    });
}

void BrickBreaker::collect(Power power)
{
    addScore(capsulePoints);
    if (power == Power::ExtraLife) {
        gainLife(); // The host speaks of it.
        return;
    }
    sound(isHandicap(power) ? Sound::Setback : Sound::Pickup, m_paddle.place().now, nameOf(power));
    if (power == Power::Multiball)
        addBalls();
    else
        m_powers.start(power);
}

void BrickBreaker::addBalls()
{
    // The new ones rise from the paddle, where the player is looking.
    for (const double side : {-1.0, 1.0}) {
        if (m_balls.size() == mostBalls)
            return;
        Ball &ball = m_balls.emplace_back();
        ball.place.jumpTo({m_paddle.x(), field::returnLine});
        ball.heading = headingOffPaddle(side * m_random.between(0.25, 0.65));
        ball.wake.fill(ball.place.now);
    }
}

void BrickBreaker::sound(Sound sound, Vector place, Message words)
{
    report({sound, place.x / field::width, std::move(words)});
}

} // namespace gameverse::brick_breaker
