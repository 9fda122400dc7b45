#include "engines/games/marble_maze/StageTest.h"

#include "engines/games/marble_maze/Fixtures.h"
#include "engines/games/marble_maze/RandomPlay.h"

#include <QTest>

namespace gameverse::marble_maze {
namespace {

using Kind = Happening::Kind;
using Move = Guardian::Move;

constexpr Steering level;
constexpr Steering rightwards{.tilt = {1, 0}};
constexpr double stepSeconds = 1.0 / stepsPerSecond;
constexpr const char *sawAhead = "saw: 5 7 6 7 2 0\n";

constexpr Boons only(Boon boon)
{
    return Boons().with(boon);
}

void run(Stage &stage, Steering steering, double seconds)
{
    for (int step = 0; step < seconds * stepsPerSecond; ++step)
        stage.advance(stepSeconds, steering);
}

double speedOn(char ground, Boons boons = {}, Steering steering = rightwards)
{
    Stage stage = laneStage("S" + std::string(20, ground), boons);
    run(stage, rightwards, 0.6);
    run(stage, steering, 0.8);
    return stage.velocity().x;
}

bool endsIn(Kind kind, Stage &&stage, Steering steering = rightwards)
{
    return meets(stage, kind, steering);
}

/// Up to its first daze.
std::vector<Move> movesOf(Guardian &guardian, Vector marble)
{
    std::vector<Move> moves{guardian.move()};
    for (int step = 0; step < 20 * stepsPerSecond && moves.back() != Move::Dazed; ++step) {
        guardian.advance(stepSeconds, marble);
        if (guardian.move() != moves.back())
            moves.push_back(guardian.move());
    }
    return moves;
}

} // namespace

void StageTest::dropsSwallowTheMarble()
{
    QVERIFY(endsIn(Kind::Fall, laneStage("S..............o")));
    QVERIFY(endsIn(Kind::Fall, laneStage("S.._", only(Boon::Armour))));
    QVERIFY(!endsIn(Kind::Fall, laneStage("S")));
}

void StageTest::crackedFloorGivesWayAndMends()
{
    QVERIFY(endsIn(Kind::Fall, laneStage("=S="), level));
    Stage stage = laneStage("S.==");
    const std::size_t tile = tileAt({3.5, 7.5});
    QVERIFY(meets(stage, Kind::FloorGoes, rightwards));
    QVERIFY(stage.wearOf(tile) >= 1);
    QVERIFY(!meets(stage, Kind::Fall, rightwards));
    QCOMPARE(stage.wearOf(tile), 0.0);
}

void StageTest::groundChangesHowTheMarbleRolls()
{
    constexpr Steering braking{.brakes = true};
    QVERIFY(speedOn(':') < speedOn('.') * 0.6);
    QVERIFY(speedOn('>') > speedOn('.') + 1);
    QVERIFY(speedOn('<') < speedOn('.') - 1);
    QVERIFY(speedOn('~', {}, level) > 2 * speedOn('.', {}, level));
    QVERIFY(speedOn('.', {}, braking) < 0.05);
    QCOMPARE(speedOn('~', {}, braking), speedOn('~', {}, level));
}

void StageTest::bumperThrowsTheMarbleBack()
{
    Stage stage = laneStage("S.B");
    QVERIFY(meets(stage, Kind::Bump, rightwards));
    QVERIFY(stage.velocity().x < -6);
}

void StageTest::sawsAndRaisedSpikesCut()
{
    Stage still = laneStage(".....S", {}, "saw: 6 2 6 12 4 0\n");
    QVERIFY(meets(still, Kind::Shatter, level));
    QVERIFY(still.clock() > 0.7);

    QVERIFY(!endsIn(Kind::Shatter, laneStage("S.x")));
    QVERIFY(endsIn(Kind::Shatter, laneStage("S.X")));
}

void StageTest::rotorPushesWithoutHarm()
{
    Stage stage = laneStage(".....S", {}, "rotor: 6 6 2 4\n");
    QVERIFY(!meets(stage, Kind::Shatter, level));
    QVERIFY(stage.marble().now.x < stage.room().start.x - 1);
}

void StageTest::chaserFindsItsWayInEveryRoom()
{
    for (Room room : designedRooms()) {
        room.saws.clear();
        room.guardian.reset();
        room.lairs = {room.pickups.back().place};
        Stage stage(room, difficultyOf("normal"), {});
        QVERIFY(meets(stage, Kind::Shatter, level, 40));
        QVERIFY(stage.secondsPlayed() > 3);
        stage.restore();
        QCOMPARE(stage.chasers().front().motion().now, room.lairs.front());
    }
}

void StageTest::shieldTakesOneBlow()
{
    Stage stage = laneStage("Su...................C");
    QVERIFY(meets(stage, Kind::Shield, rightwards));
    QVERIFY(meets(stage, Kind::ShieldBreaks, level, 15));
    QVERIFY(!meets(stage, Kind::Shatter, level, 1.4));
    QVERIFY(meets(stage, Kind::Shatter, level));
}

void StageTest::hourglassStopsTheDangers()
{
    Stage stage = laneStage("St");
    QVERIFY(meets(stage, Kind::Hourglass, rightwards));
    const double clock = stage.clock();
    run(stage, level, Stage::freezeSeconds - 0.1);
    QCOMPARE(stage.clock(), clock);
    run(stage, level, 1);
    QVERIFY(stage.clock() > clock + 0.8);
}

void StageTest::boonsChangeTheRolling()
{
    for (const char ground : {'~', ':', '<'})
        QCOMPARE(speedOn(ground, only(Boon::Grip)), speedOn('.'));
    QVERIFY(speedOn('.', only(Boon::Quicksilver)) > speedOn('.') * 1.2);

    for (const Boons boons : {Boons(), only(Boon::Spring)}) {
        Stage stage = laneStage("S....__", boons);
        while (stage.marble().now.x < 5.7)
            stage.advance(stepSeconds, rightwards);
        stage.advance(stepSeconds, {.hops = true});
        QCOMPARE(meets(stage, Kind::Fall, rightwards, 1), !boons.has(Boon::Spring));
    }
    // It cannot stay in the air by hopping again and again.
    QVERIFY(endsIn(Kind::Fall, laneStage("S_________", only(Boon::Spring)),
                   {.tilt = {1, 0}, .hops = true}));
}

void StageTest::boonsChangeTheDangers()
{
    const auto clockAfterASecond = [](Boons boons) {
        Stage stage = laneStage("S", boons);
        run(stage, level, 1);
        return stage.clock();
    };
    QCOMPARE(clockAfterASecond(only(Boon::SlowTime)), 0.8);
    QCOMPARE(clockAfterASecond(only(Boon::Greed)), 1.1);
    QVERIFY(endsIn(Kind::Shatter, laneStage("S", {}, sawAhead)));
    QVERIFY(endsIn(Kind::ShieldBreaks, laneStage("S", only(Boon::Armour), sawAhead)));
    QVERIFY(endsIn(Kind::Shatter, laneStage("S..............C")));
    QVERIFY(endsIn(Kind::ChaserRammed, laneStage("S..............C", only(Boon::Ram))));
    QVERIFY(endsIn(Kind::Shatter, laneStage("S..C", only(Boon::Ram)), level));
    QCOMPARE(laneStage("S.....G", only(Boon::Ram)).guardian()->hitsLeft(), 4);
}

void StageTest::magnetDrawsGemsButNotThroughWalls()
{
    QVERIFY(!endsIn(Kind::Gem, laneStage("S.*"), level));
    QVERIFY(endsIn(Kind::Gem, laneStage("S.*", only(Boon::Magnet)), level));
    QVERIFY(!endsIn(Kind::Gem, laneStage("S#*", only(Boon::Magnet)), level));
}

void StageTest::guardianKeepsToItsPattern()
{
    Guardian guardian({12, 7}, 2);
    const std::size_t spokes = guardian.spokes().size();
    QVERIFY(
        movesOf(guardian, {8, 7})
        == std::vector({Move::Gathering, Move::Aiming, Move::Poised, Move::Charging, Move::Dazed}));
    QCOMPARE(guardian.motion().now.x, 1 + Guardian::radius);
    guardian.takeHit();
    QVERIFY(guardian.spokes().size() > spokes);
    QCOMPARE(std::ranges::count(movesOf(guardian, {8, 7}), Move::Charging), 2);

    // Once it is poised, a marble that moves aside is not followed.
    guardian.startOver();
    while (guardian.move() != Move::Poised)
        guardian.advance(stepSeconds, {8, 7});
    const Vector target = guardian.target();
    while (guardian.move() != Move::Aiming)
        guardian.advance(stepSeconds, {8, 12});
    QCOMPARE(guardian.motion().now, target);
}

void StageTest::guardianIsHurtOnlyWhileDazed()
{
    Stage rash = laneStage("S.........G");
    QVERIFY(meets(rash, Kind::Shatter, rightwards));
    QCOMPARE(rash.guardian()->hitsLeft(), 5);

    Stage patient = laneStage("....S.....G", only(Boon::Armour));
    QVERIFY(meets(patient, Kind::GuardianDazed, level, 6));
    QVERIFY(meets(patient, Kind::GuardianHit, {.tilt = {-1, 0}}));
    QVERIFY(!meets(patient, Kind::GuardianHit, level, 1));
    patient.restore();
    QCOMPARE(patient.guardian()->hitsLeft(), 4);
}

void StageTest::randomPlayWithBoonsStaysSound()
{
    Random random(7);
    const Boons boons =
        only(Boon::Quicksilver).with(Boon::Spring).with(Boon::Magnet).with(Boon::Ram);
    for (Room room : designedRooms()) {
        // From every pickup, as random play seldom gets far from where it starts.
        for (const Pickup &pickup : room.pickups) {
            room.start = pickup.place;
            Stage stage(room, difficultyOf("hard"), boons);
            Steering steering;
            for (int step = 0; step < 10 * stepsPerSecond; ++step) {
                if (step % 90 == 0)
                    steering = {heading(random.between(0, fullTurn)), false,
                                random.chanceInHundred(20)};
                stage.advance(stepSeconds, steering);
                // A marble that starts on a rotor is first pushed clear.
                QCOMPARE(step < 10 ? "" : faultIn(stage), "");
            }
        }
    }
}

} // namespace gameverse::marble_maze
