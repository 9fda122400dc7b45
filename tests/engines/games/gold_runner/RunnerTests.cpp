#include "engines/games/gold_runner/GoldRunnerTest.h"
#include "engines/games/gold_runner/Maps.h"
#include "tools/gold_runner/Moves.h"

#include <QTest>

using namespace gameverse::gold_runner;

namespace {

constexpr Spot leftward{-1, 0};
constexpr Spot rightward{1, 0};

Spot placeAfter(const Level &level, std::string_view moves)
{
    Mine mine(level);
    play(mine, moves);
    return mine.runner().walker().from;
}

/// Each order lasts for its number of ticks, and then the runner is left to come to rest.
Mine mineAfter(const Level &level, std::initializer_list<std::pair<Order, int>> orders)
{
    Mine mine(level);
    for (const auto &[order, ticks] : orders) {
        for (int tick = 0; tick < ticks; ++tick)
            mine.tick(order);
    }
    play(mine, "....");
    return mine;
}

} // namespace

void GoldRunnerTest::runnerGoesWhereTheMapAllows()
{
    const Level level = levelLike({"....---..", //
                                   "###H.....", //
                                   "...H.....", //
                                   "R..H....#"});
    QCOMPARE(placeAfter(level, "l"), Spot(0, 3));
    QCOMPARE(placeAfter(level, "u"), Spot(0, 3));
    QCOMPARE(placeAfter(level, "rrrrrrrrrr"), Spot(7, 3));
    QCOMPARE(placeAfter(level, "rrruu.."), Spot(3, 1));
    QCOMPARE(placeAfter(level, "rrruuuuull"), Spot(1, 0));
    QCOMPARE(placeAfter(level, "rrruuudd"), Spot(3, 2));
    QCOMPARE(placeAfter(level, "rrruuurr..."), Spot(5, 0));
    QCOMPARE(placeAfter(level, "rrruuurrd.."), Spot(5, 3));
    // There is no steering in a fall.
    QCOMPARE(placeAfter(level, "rrruuurrrrlll"), Spot(7, 3));
}

void GoldRunnerTest::runnerForgivesImpreciseKeys()
{
    const Level level = levelLike({"........", //
                                   "###H####", //
                                   "R..H...."});
    const auto restsAt = [&level](std::initializer_list<std::pair<Order, int>> orders) {
        return mineAfter(level, orders).runner().walker().from;
    };
    QCOMPARE(restsAt({{{rightward}, 1}}), Spot(1, 2));
    QCOMPARE(restsAt({{{rightward}, 1}, {{}, 3}, {{rightward}, 1}}), Spot(2, 2));
    QCOMPARE(restsAt({{{rightward}, 2 * strideTicks + 3}}), Spot(2, 2));
    QCOMPARE(restsAt({{{rightward}, 2 * strideTicks + 6}}), Spot(3, 2));
    QCOMPARE(restsAt({{{rightward}, strideTicks + 8}, {{leftward}, 2}}), Spot(1, 2));
    // Up takes the ladder from anywhere between a cell before it and a cell beyond it.
    for (int ticks = 2 * strideTicks; ticks <= 4 * strideTicks; ++ticks)
        QCOMPARE(restsAt({{{rightward}, ticks}, {{upward}, 4 * strideTicks}}), Spot(3, 0));
    QCOMPARE(restsAt({{{rightward}, 2 * strideTicks + 4}, {{upward}, 1}}), Spot(3, 1));
    QCOMPARE(restsAt({{{rightward + upward}, 7 * strideTicks}}), Spot(5, 0));
    QCOMPARE(placeAfter(level, "rrrurr"), Spot(4, 0));
}

void GoldRunnerTest::digsOnlyUncoveredBricks()
{
    const Level open = levelLike({".R.", "###", "..."});
    QCOMPARE(placeAfter(open, "zl.."), Spot(0, 2));
    QCOMPARE(placeAfter(open, "xr.."), Spot(2, 2));
    QCOMPARE(placeAfter(open, "zr.."), Spot(2, 0));

    for (const Level &level : {levelLike({".R.", "=#="}), levelLike({"HR#", "###"})}) {
        Mine mine(level);
        play(mine, "zx");
        QVERIFY(mine.ground().holes.empty());
    }

    const Level thick = levelLike({"..R.", "####", "####", "...."});
    QCOMPARE(placeAfter(thick, "zlzrx.."), Spot(1, 1));
    QCOMPARE(placeAfter(thick, "zrzl.zl.."), Spot(1, 3));
}

void GoldRunnerTest::remembersADigButDoesNotStumbleOverOne()
{
    const Order digBehind{rightward, -1};
    const Level bricks = levelLike({".R....", "######"});
    const Mine dug = mineAfter(bricks, {{{rightward}, 5}, {digBehind, 1}});
    QCOMPARE(dug.ground().holes.size(), 1U);
    QVERIFY(dug.ground().isOpenHole({1, 1}));

    const Level rock = levelLike({".R...."});
    const Mine ran = mineAfter(
        rock, {{{rightward}, strideTicks + 1}, {digBehind, 1}, {{rightward}, 2 * strideTicks - 2}});
    QCOMPARE(ran.runner().walker().from, Spot(4, 0));
}

void GoldRunnerTest::holeWarnsThenClosesAndBuries()
{
    const Level level = levelLike({"R..", "###"});
    for (const bool stepsIn : {false, true}) {
        Mine mine(level);
        play(mine, stepsIn ? "xr" : "x");
        int warnedAt = 0;
        while (!mine.ground().holes.empty() && mine.ticks() < 2 * holeTicks) {
            QCOMPARE(mine.ending(), Ending::None);
            for (const Happening happening : mine.tick({})) {
                if (happening.kind == Happening::Kind::Closing)
                    warnedAt = mine.ticks();
            }
        }
        QCOMPARE(mine.ticks(), holeTicks);
        QCOMPARE(mine.ticks() - warnedAt, warningTicks);
        QCOMPARE(mine.ground().at({1, 1}), Tile::Brick);
        QCOMPARE(mine.ending(), stepsIn ? Ending::Buried : Ending::None);
    }
}

void GoldRunnerTest::allTheGoldRevealsTheExit()
{
    const Level level = levelLike({"..E..", "$RE.$"});
    Mine mine(level);
    play(mine, "lrruu");
    QCOMPARE(mine.goldLeft(), 1);
    QCOMPARE(mine.runner().walker().from, Spot(2, 1));
    play(mine, "rrll");
    QVERIFY(mine.ground().showsExit);
    QCOMPARE(mine.ending(), Ending::None);
    play(mine, "u");
    QCOMPARE(mine.ending(), Ending::Escaped);
    QCOMPARE(mine.points(), 2 * goldPoints);
}
