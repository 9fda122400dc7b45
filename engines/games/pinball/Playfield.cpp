#include "games/pinball/Playfield.h"

#include "games/pinball/World.h"

#include <utility>

namespace gameverse::pinball {
namespace {

/// A flipper's stroke lasts only six steps, which is too coarse to aim by.
constexpr int slicesInStep = 2;
constexpr double topSpeed = 150;

constexpr double flipperAcceleration = 450;
constexpr double flipperRisingSpeed = 17;
constexpr double flipperFallingSpeed = 12;
/// The share of its speed that a ball loses in a second on a raised flipper's rubber.
constexpr double flipperGrip = 7;

constexpr double bumperKick = 42;
constexpr double slingshotKick = 52;
constexpr double slowestSlingshotHit = 12;
constexpr double slowestTargetHit = 8;
constexpr double slowestAudibleHit = 35;
constexpr double inlaneSpeed = 14;
constexpr Vector jolt{13, -17};

constexpr double switchRadius = 2.2;
constexpr double holeSeconds = 1.1;
constexpr double bankResetSeconds = 0.8;

bool comesWithin(const Ball &ball, Vector place, double radius)
{
    return (ball.place.now - place).length() < radius
        && (ball.place.before - place).length() >= radius;
}

/// A ball that meets one of its ends is not.
bool isSquareTo(Segment face, Vector direction)
{
    return std::abs(direction.dot((face.to - face.from).withLength(1))) < 0.05;
}

} // namespace

Playfield::Playfield(const TableLayout &table, Random random)
    : m_table(table)
    , m_world(std::make_unique<World>(table))
    , m_random(random)
    , m_targetsUp(table.targets.size(), true)
{}

Playfield::~Playfield() = default;

const std::vector<Hit> &Playfield::advance(double seconds)
{
    m_hits.clear();
    for (Flipper &flipper : m_flippers)
        flipper.angleBefore = flipper.angle;
    for (int slice = 0; slice < slicesInStep; ++slice) {
        for (std::size_t side = 0; side < m_flippers.size(); ++side)
            turnFlipper(side, seconds / slicesInStep);
        collide(seconds / slicesInStep);
    }
    for (Ball &ball : m_balls) {
        follow(ball);
        grip(ball, seconds);
        rollOverSwitches(ball);
        visitHole(ball, seconds);
    }
    std::erase_if(m_balls, [this](const Ball &ball) {
        if (ball.place.now.y < m_table.size.y + ballRadius)
            return false;
        m_hits.push_back({Part::Drain, 0, ball.place.now});
        m_world->remove(ball.body);
        return true;
    });
    raiseTargets(seconds);
    return m_hits;
}

void Playfield::imitate(const Playfield &other)
{
    for (const Ball &ball : m_balls) {
        if (ball.body != nullptr)
            m_world->remove(ball.body);
    }
    m_balls = other.m_balls;
    for (Ball &ball : m_balls) {
        if (ball.body == nullptr)
            continue;
        ball.body = m_world->addBall(ball.place.now);
        setVelocity(*ball.body, ball.velocity);
        if (ball.isInPlay)
            World::shutIn(*ball.body);
    }
    m_flippers = other.m_flippers;
    for (std::size_t side = 0; side < m_flippers.size(); ++side) {
        b2Body &body = m_world->flipper(side);
        body.SetTransform(body.GetPosition(), other.m_world->flipper(side).GetAngle());
    }
    m_targetsUp = other.m_targetsUp;
    for (std::size_t index = 0; index < m_targetsUp.size(); ++index)
        m_world->setTargetUp(index, m_targetsUp[index]);
    m_secondsBankDown = other.m_secondsBankDown;
    m_isPowered = other.m_isPowered;
    m_random = other.m_random;
}

void Playfield::serve()
{
    Ball &ball = m_balls.emplace_back();
    ball.number = ++m_ballsServed;
    ball.place.jumpTo(m_table.plunger.place);
    ball.trail.fill(ball.place.now);
    ball.body = m_world->addBall(ball.place.now);
}

void Playfield::launch(double pull)
{
    for (Ball &ball : m_balls) {
        if (!isOnPlunger(ball))
            continue;
        ball.velocity = {0, -std::lerp(m_table.plunger.weakest, m_table.plunger.strongest, pull)};
        setVelocity(*ball.body, ball.velocity);
    }
}

void Playfield::nudge()
{
    const double left = m_table.flippers.front().tipAt(0).x - ballRadius * 2;
    const double right = m_table.flippers.back().tipAt(0).x + ballRadius * 2;
    for (const Ball &ball : m_balls) {
        if (!ball.isInPlay || ball.secondsInHole > 0)
            continue;
        const double x = ball.place.now.x;
        const double way = (x < (left + right) / 2 ? left : right) - x;
        setVelocity(*ball.body,
                    velocityOf(*ball.body) + Vector{std::copysign(jolt.x, way), jolt.y});
    }
}

bool Playfield::isOnPlunger(const Ball &ball) const
{
    return (ball.place.now - m_table.plunger.place).length() < ballRadius / 2
        && ball.velocity.length() < 2;
}

bool Playfield::hasBallOnPlunger() const
{
    return std::ranges::any_of(m_balls, [this](const Ball &ball) { return isOnPlunger(ball); });
}

bool Playfield::isPlungerLaneEmpty() const
{
    return std::ranges::all_of(m_balls, &Ball::isInPlay);
}

void Playfield::turnFlipper(std::size_t side, double seconds)
{
    Flipper &flipper = m_flippers.at(side);
    const double push = flipper.isHeld ? -flipperAcceleration : flipperAcceleration;
    const double speed =
        std::clamp(flipper.turningSpeed + push * seconds, -flipperRisingSpeed, flipperFallingSpeed);
    const double angle = std::clamp(flipper.angle + speed * seconds, FlipperMount::raisedAngle,
                                    FlipperMount::restAngle);
    flipper.turningSpeed = (angle - flipper.angle) / seconds;
    flipper.angle = angle;

    // From the body's own angle, so that rounding never adds up.
    b2Body &body = m_world->flipper(side);
    const double turn = m_table.flippers[side].direction * angle - body.GetAngle();
    body.SetAngularVelocity(static_cast<float>(turn / seconds));
}

void Playfield::collide(double seconds)
{
    for (const auto &[hit, ball, away, speed] : m_world->step(seconds)) {
        if (m_isPowered && hit.part == Part::Bumper) {
            kick(*ball, away, bumperKick);
            m_hits.push_back(hit);
        } else if (m_isPowered && hit.part == Part::Slingshot && speed > slowestSlingshotHit
                   && isSquareTo(m_table.slingshots[hit.index].face, away)) {
            kick(*ball, away, slingshotKick);
            m_hits.push_back(hit);
        } else if (m_isPowered && hit.part == Part::Target && speed > slowestTargetHit
                   && m_targetsUp[hit.index]) {
            m_targetsUp[hit.index] = false;
            m_world->setTargetUp(hit.index, false);
            m_hits.push_back(hit);
        } else if (speed > slowestAudibleHit) {
            m_hits.push_back({Part::Wall, 0, hit.place});
        }
    }
}

/// No two kicks are alike, or a ball could bounce to and fro for ever.
void Playfield::kick(b2Body &ball, Vector away, double speed)
{
    const Vector along{-away.y, away.x};
    setVelocity(ball,
                away * (speed * m_random.between(0.85, 1.1))
                    + along * (velocityOf(ball).dot(along) * 0.8 + m_random.between(-5, 5)));
}

/// It is what lets a raised flipper catch a ball that comes down the inlane.
void Playfield::grip(Ball &ball, double seconds)
{
    for (std::size_t side = 0; side < m_flippers.size(); ++side) {
        const Flipper &flipper = m_flippers.at(side);
        const FlipperMount &mount = m_table.flippers[side];
        if (flipper.angleBefore > FlipperMount::raisedAngle || !flipper.isHeld)
            continue;
        const Segment blade{mount.pivot, mount.tipAt(flipper.angle)};
        const Vector offset = ball.place.now - blade.nearestTo(ball.place.now);
        if (offset.y < 0 && offset.length() < ballRadius + FlipperMount::pivotRadius + 0.1
            && ball.velocity.length() < slowestAudibleHit)
            setVelocity(*ball.body, ball.velocity * (1 - flipperGrip * seconds));
    }
}

void Playfield::follow(Ball &ball)
{
    if (ball.secondsInHole > 0) {
        ball.place.moveTo(ball.place.now + (m_table.hole - ball.place.now) * 0.2);
    } else {
        ball.place.moveTo(placeOf(*ball.body));
        ball.velocity = velocityOf(*ball.body);
    }
    std::shift_right(ball.trail.begin(), ball.trail.end(), 1);
    ball.trail.front() = ball.place.before;
    if (ball.velocity.length() > topSpeed) {
        ball.velocity = ball.velocity.withLength(topSpeed);
        setVelocity(*ball.body, ball.velocity);
    }
    // A weak shot may drop into the right orbit short of the entrance.
    const Vector laneTop = m_table.guard.front();
    const bool hasDroppedIn = ball.place.now.x < laneTop.x && ball.place.now.y > laneTop.y;
    if (!ball.isInPlay && (ball.place.now.x < m_table.entrance || hasDroppedIn)) {
        ball.isInPlay = true;
        World::shutIn(*ball.body);
    }
}

void Playfield::rollOverSwitches(Ball &ball)
{
    const auto rollsOver = [&](Part part, std::size_t index, Vector place) {
        const bool does = comesWithin(ball, place, switchRadius);
        if (does)
            m_hits.push_back({part, index, place});
        return does;
    };
    if (ball.velocity.y < 0) {
        for (std::size_t index = 0; index < m_table.orbits.size(); ++index)
            rollsOver(Part::Orbit, index, m_table.orbits[index]);
        return;
    }
    for (std::size_t index = 0; index < m_table.lanes.size(); ++index)
        rollsOver(Part::Lane, index, m_table.lanes[index].place);
    for (std::size_t index = 0; index < m_table.outlanes.size(); ++index)
        rollsOver(Part::Outlane, index, m_table.outlanes[index]);
    for (std::size_t index = 0; index < m_table.inlanes.size(); ++index) {
        // The switch's wire brakes the ball, which leaves time to aim it.
        if (rollsOver(Part::Inlane, index, m_table.inlanes[index]) && ball.velocity.y > inlaneSpeed)
            setVelocity(*ball.body, ball.velocity.withLength(inlaneSpeed));
    }
}

void Playfield::visitHole(Ball &ball, double seconds)
{
    if (ball.secondsInHole > 0) {
        ball.secondsInHole = std::max(0.0, ball.secondsInHole - seconds);
        if (ball.secondsInHole == 0) {
            ball.body = m_world->addBall(m_table.hole);
            World::shutIn(*ball.body);
            setVelocity(*ball.body, m_table.holeThrow * m_random.between(0.96, 1.04));
        }
    } else if (comesWithin(ball, m_table.hole, switchRadius)
               && std::ranges::all_of(m_balls, &Ball::body)) {
        m_world->remove(std::exchange(ball.body, nullptr));
        ball.velocity = {};
        ball.secondsInHole = holeSeconds;
        m_hits.push_back({Part::Hole, 0, m_table.hole});
    }
}

void Playfield::raiseTargets(double seconds)
{
    if (std::ranges::find(m_targetsUp, true) != m_targetsUp.end())
        return;
    m_secondsBankDown += seconds;
    const Segment bank{m_table.targets.front().from, m_table.targets.back().to};
    const auto isInTheWay = [&](const Ball &ball) {
        return (ball.place.now - bank.nearestTo(ball.place.now)).length() < ballRadius + wallRadius;
    };
    if (m_secondsBankDown < bankResetSeconds || std::ranges::any_of(m_balls, isInTheWay))
        return;
    m_secondsBankDown = 0;
    for (std::size_t index = 0; index < m_targetsUp.size(); ++index) {
        m_targetsUp[index] = true;
        m_world->setTargetUp(index, true);
    }
}

} // namespace gameverse::pinball
