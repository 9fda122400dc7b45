#include "engines/games/gold_runner/GoldRunnerTest.h"
#include "engines/games/gold_runner/Maps.h"
#include "tools/gold_runner/Moves.h"

#include <QTest>

using namespace gameverse::gold_runner;

namespace {

/// Lets the runner stand still until that happens, for twenty seconds at most.
bool waitFor(Mine &mine, Happening::Kind kind)
{
    for (int tick = 0; tick < 20 * ticksPerSecond; ++tick) {
        if (std::ranges::count(mine.tick({}), kind, &Happening::kind) > 0)
            return true;
    }
    return false;
}

void wait(Mine &mine, int ticks)
{
    for (int tick = 0; tick < ticks; ++tick)
        mine.tick({});
}

} // namespace

void GoldRunnerTest::guardChasesAtFourFifthsOfTheRunnersPace()
{
    const Level level = levelLike({"G..R................"});
    Mine mine(level);
    play(mine, std::string(15, 'r'));
    QCOMPARE(mine.runner().walker().finePlace().x, (3 + 15) * strideLength);
    QCOMPARE(mine.guards().front().walker.finePlace().x, 12 * strideLength);
}

void GoldRunnerTest::guardFindsTheWayOverLaddersAndBars()
{
    const Level level = levelLike({".----...", //
                                   "H.....==", //
                                   "H..=R=..", //
                                   "H.G====="});
    Mine mine(level);
    wait(mine, 3 * ticksPerSecond);
    QCOMPARE(mine.ending(), Ending::Caught);
}

void GoldRunnerTest::guardFallsInDropsHisGoldAndCanBeWalkedOver()
{
    const Level level = levelLike({"R...$.G", "#######", "......."});
    Mine mine(level);
    play(mine, "x");
    QVERIFY(waitFor(mine, Happening::Kind::Stolen));
    QCOMPARE(mine.nuggets().front().state, Nugget::State::Carried);
    QVERIFY(waitFor(mine, Happening::Kind::Trapped));
    QCOMPARE(mine.nuggets().front().spot, Spot(1, 0));
    play(mine, "rrr");
    QCOMPARE(mine.guards().front().walker.from, Spot(1, 1));
    QCOMPARE(mine.runner().walker().from, Spot(3, 0));
    QCOMPARE(mine.ending(), Ending::None);
    QCOMPARE(mine.points(), trapPoints + goldPoints);
}

void GoldRunnerTest::guardClimbsOutInTime()
{
    const Level level = levelLike({"R...G", "#####"});
    Mine mine(level);
    play(mine, "x");
    QVERIFY(waitFor(mine, Happening::Kind::Trapped));
    wait(mine, trappedTicks - 1);
    QCOMPARE(mine.guards().front().state, Guard::State::Trapped);
    wait(mine, ticksPerSecond / 2);
    QCOMPARE(mine.ending(), Ending::Caught);
}

void GoldRunnerTest::guardCatchesARunnerInTheHoleHeFallsInto()
{
    const Level level = levelLike({"R......G", "########"});
    Mine mine(level);
    play(mine, "xr");
    QVERIFY(waitFor(mine, Happening::Kind::Trapped));
    wait(mine, strideTicks);
    QCOMPARE(mine.ending(), Ending::Caught);
}

void GoldRunnerTest::guardIsBuriedAndComesBackWhenTheRunnerIsClear()
{
    const Level level = levelLike({"R...............G", "#################"});
    Mine mine(level);
    play(mine, "x");
    QVERIFY(waitFor(mine, Happening::Kind::Buried));
    QCOMPARE(mine.points(), trapPoints + burialPoints);

    Mine camping = mine;
    play(camping, std::string(14, 'r'));
    QVERIFY(!waitFor(camping, Happening::Kind::Returned));
    play(camping, "ll");
    QCOMPARE(camping.guards().front().state, Guard::State::Chasing);

    play(mine, "x");
    QVERIFY(waitFor(mine, Happening::Kind::Returned));
    QCOMPARE(mine.ticks(), holeTicks + buriedTicks);
    QCOMPARE(mine.guards().front().walker.from, level.posts().front());
}

void GoldRunnerTest::guardCannotTakeGoldOutOfReach()
{
    // He takes it into a pit that the runner could drop into, but never leave.
    const Level level = levelLike({"R...$.G", "===.===", "....==="});
    Mine mine(level);
    QVERIFY(waitFor(mine, Happening::Kind::Stolen));
    QVERIFY(waitFor(mine, Happening::Kind::Dropped));
    QCOMPARE(mine.guards().front().walker.from, Spot(0, 2));
    QCOMPARE(mine.nuggets().front().spot, Spot(4, 0));
    QCOMPARE(mine.nuggets().front().state, Nugget::State::Lying);
}
