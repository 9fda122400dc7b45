#include "engines/games/brick_breaker/Bench.h"
#include "engines/games/brick_breaker/BrickBreakerTest.h"

namespace gameverse::brick_breaker {
namespace {

using solo::Sound;

Ball ballAt(Vector place, Vector heading)
{
    Ball ball;
    ball.place.jumpTo(place);
    ball.heading = heading.withLength(1);
    return ball;
}

Ball fallingAt(double x, double y)
{
    return ballAt({x, y}, {0.001, 1});
}

solo::Event pulseFor(const std::vector<Ball> &balls)
{
    return Guide().step(balls, {}, {}).value_or(solo::Event());
}

int pulsesInASecond(const Ball &ball)
{
    Guide guide;
    int pulses = 0;
    for (int step = 0; step < stepsPerSecond; ++step)
        pulses += guide.step({&ball, 1}, {}, {}) ? 1 : 0;
    return pulses;
}

} // namespace

void BrickBreakerTest::eachKindOfBrickTakesItsHits()
{
    Wall wall = layoutOf("a.2.3.?.+.*.#").wall;
    QCOMPARE(wall.bricksLeft(), 6);
    std::vector<int> hits;
    for (int column = 0; column < field::columns; column += 2) {
        std::vector<Damage> damage;
        while (wall.at({column, 0}).kind != Kind::None && damage.size() < 99)
            wall.hit({column, 0}, damage);
        hits.push_back(static_cast<int>(damage.size()));
    }
    QCOMPARE(hits, (std::vector{1, 2, 3, 1, 1, 1, 99}));
    QCOMPARE(wall.bricksLeft(), 0);
}

void BrickBreakerTest::blastsSpreadAndSpareUnbreakableBricks()
{
    Wall wall = layoutOf("*3a..........\n#*...........\n..3a.........").wall;
    std::vector<Damage> damage;
    wall.hit({0, 0}, damage);
    QCOMPARE(damage.size(), 5U);
    QCOMPARE(wall.at({0, 1}).kind, Kind::Unbreakable);
    QCOMPARE(wall.at({3, 2}).kind, Kind::Plain);
}

void BrickBreakerTest::noSpeedTakesABallThroughABrick()
{
    Random random(1);
    for (int shot = 0; shot < 2000; ++shot) {
        Wall wall = layoutOf("aaaaaaaaaaaaa\n#############").wall;
        Ball ball = ballAt({random.between(20, 780), 500}, headingOffPaddle(random.between(-1, 1)));
        Impacts impacts;
        ball.fly(1'000'000, wall, impacts);
        QCOMPARE(impacts.damage.size(), 1U);
        QCOMPARE(wall.bricksLeft(), field::columns);
        QCOMPARE(ball.place.now.y, field::returnLine);
    }
}

void BrickBreakerTest::aSeamBetweenBricksIsAFlatFace()
{
    // The ball meets the row just as it reaches the second brick's side.
    constexpr Vector meeting{field::left + field::brickWidth - field::ballRadius,
                             field::top + field::brickHeight + field::ballRadius};
    Wall wall = layoutOf("aa...........").wall;
    Ball ball = ballAt(meeting + Vector{-20, 20}, {1, -1});
    Impacts impacts;
    ball.fly(40, wall, impacts);
    QVERIFY(ball.heading.x > 0 && ball.heading.y > 0);
    QCOMPARE(wall.at({0, 0}).kind, Kind::None);
    QCOMPARE(wall.at({1, 0}).kind, Kind::Plain);
}

void BrickBreakerTest::aTrappedBallGetsOutAsAGhost()
{
    Wall wall = layoutOf("a...#####....\n....#...#....\n....#####....").wall;
    Ball ball = ballAt(Slot{6, 1}.centre(), {1, -2});
    Impacts impacts;
    ball.fly(Ball::patience - 1, wall, impacts);
    QVERIFY(!ball.isGhost);
    QVERIFY(ball.place.now.y < Slot({6, 2}).centre().y);
    ball.fly(1000, wall, impacts);
    QVERIFY(ball.isGhost);
    QVERIFY(ball.isAtPaddleHeight());
}

void BrickBreakerTest::theForecastIsWhereTheBallArrives()
{
    Random random(2);
    for (const Layout &layout : builtInLayouts()) {
        Wall wall = layout.wall;
        for (int shot = 0; shot < 20; ++shot) {
            Ball ball =
                ballAt({random.between(20, 780), 500}, headingOffPaddle(random.between(-1, 1)));
            const Arrival forecast = arrivalOf(ball, wall);
            Impacts impacts;
            double flown = 0;
            while (!ball.isAtPaddleHeight())
                flown += ball.fly(3, wall, impacts);
            QVERIFY(std::abs(ball.place.now.x - forecast.x) < 0.01);
            QVERIFY(std::abs(flown - forecast.distance) < 0.01);
        }
    }
}

void BrickBreakerTest::theGuideTellsWhereAndHowSoon()
{
    QCOMPARE(pulseFor({fallingAt(100, 300)}).sound, Sound::GuideFarLeft);
    QCOMPARE(pulseFor({fallingAt(300, 300)}).sound, Sound::GuideLeft);
    QCOMPARE(pulseFor({fallingAt(420, 300)}).sound, Sound::GuideOn);
    QCOMPARE(pulseFor({fallingAt(500, 300)}).sound, Sound::GuideRight);
    QCOMPARE(pulseFor({fallingAt(700, 300)}).sound, Sound::GuideFarRight);

    // The pitch is for where it will be, and the pan for where it is.
    const solo::Event crossing = pulseFor({ballAt({200, 100}, {1, 1})});
    QCOMPARE(crossing.sound, Sound::GuideFarRight);
    QCOMPARE(crossing.across, 0.25);
    QVERIFY(pulsesInASecond(fallingAt(400, 520)) >= 2 * pulsesInASecond(fallingAt(400, 40)));
}

void BrickBreakerTest::theGuideFollowsTheMostUrgentBall()
{
    const Ball lowButRising = ballAt({400, 500}, {0.1, -1});
    const Ball lost = fallingAt(400, 580);
    QCOMPARE(pulseFor({lowButRising, lost, fallingAt(100, 200), fallingAt(700, 300)}).sound,
             Sound::GuideFarRight);
    QCOMPARE(pulsesInASecond(lost), 0);
}

} // namespace gameverse::brick_breaker
