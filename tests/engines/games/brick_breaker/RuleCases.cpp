#include "engines/games/brick_breaker/Bench.h"
#include "engines/games/brick_breaker/BrickBreakerTest.h"

namespace gameverse::brick_breaker {

using solo::Fate;
using solo::Sound;

void BrickBreakerTest::theBallWaitsForAKeyOrAClick()
{
    for (const Control control : {Control::Action, Control::Click}) {
        Bench bench(builtInLayouts());
        bench.step({}, 10 * stepsPerSecond);
        QCOMPARE(bench.game.balls().front().place.now.y, field::returnLine);
        QVERIFY(!bench.game.notices().prompt.isEmpty());
        QVERIFY(bench.events.empty());
        bench.step(Input().with(control), 10);
        QVERIFY(bench.game.balls().front().place.now.y < field::returnLine - 10);
        QVERIFY(bench.game.notices().prompt.isEmpty());
    }
}

void BrickBreakerTest::keysAndTheMouseSteer()
{
    Bench bench(builtInLayouts());
    bench.step(Input().with(Control::ArrowLeft), stepsPerSecond);
    QCOMPARE(bench.game.paddle().x(), field::left + Paddle::usualWidth / 2);
    bench.step(Input().with(Control::LetterRight), 2 * stepsPerSecond);
    QCOMPARE(bench.game.paddle().x(), field::right - Paddle::usualWidth / 2);
    bench.step(mouseAt(200), stepsPerSecond / 4);
    QCOMPARE(bench.game.paddle().x(), 200.0);
    // A stick that leans half-way gives half of a held key's speed.
    bench.step(Input().leaning({500, 0}), stepsPerSecond / 2);
    QCOMPARE(qRound(bench.game.paddle().x()), 200 + 780 / 4);
}

void BrickBreakerTest::theRelaxedPaceIsSlower()
{
    const auto riseAt = [](const char *pace) {
        Bench bench(builtInLayouts(), {.pace = pace});
        bench.step(Input().with(Control::Action), 60);
        return field::returnLine - bench.game.balls().front().place.now.y;
    };
    QCOMPARE(riseAt("relaxed") / riseAt("normal"), solo::relaxedPace);
}

void BrickBreakerTest::theBounceFollowsTheContactPoint()
{
    std::vector<double> leans;
    for (const double contact : {-0.9, -0.4, 0.05, 0.4, 0.9}) {
        Bench bench({layoutOf(wallFacedWith('3'))});
        bench.step(mouseAt(200), 30);
        QVERIFY(bench.playUntil([&] { return bench.timesHeard(Sound::Paddle) == 1; }, contact));
        const Vector heading = bench.game.balls().front().heading;
        QVERIFY(heading.y < 0);
        QVERIFY(leans.empty() || heading.x > leans.back() + 0.2);
        leans.push_back(heading.x);
    }
    QVERIFY(leans.front() < -0.75 && leans.back() > 0.75);
}

void BrickBreakerTest::threeMissesEndARunButNotAPractice()
{
    for (const bool isPractice : {false, true}) {
        Bench bench({layoutOf(wallFacedWith('3'))}, {.isPractice = isPractice});
        for (int missed = 1; missed <= 3; ++missed) {
            QCOMPARE(bench.game.phase(), Phase::Serving);
            bench.miss();
            QCOMPARE(bench.game.livesLost(), missed);
            QCOMPARE(bench.game.standing().lives, isPractice ? 3 : 3 - missed);
        }
        QCOMPARE(bench.game.standing().fate, isPractice ? Fate::Playing : Fate::Lost);
    }
}

void BrickBreakerTest::theComboMultipliesAndLapses()
{
    Bench bench({layoutOf(wallFacedWith('*'))});
    QVERIFY(bench.playUntil([&] { return bench.game.standing().score > 0; }));
    // One hit breaks 26 bricks, worth 20 or 30 each without a combo.
    QCOMPARE(bench.game.combo().multiplier(), 7);
    QCOMPARE(bench.game.notices().notes.at(1).text(), "Combo: ×7");
    QVERIFY(bench.game.standing().score > 3 * 13 * (20 + 30));
    bench.miss();
    QCOMPARE(bench.game.combo().multiplier(), 1);

    Combo combo;
    for (int brick = 0; brick < 100; ++brick)
        combo.hit(true);
    combo.age(Combo::secondsAllowed - 0.1);
    combo.hit(false);
    combo.age(Combo::secondsAllowed - 0.1);
    QCOMPARE(combo.multiplier(), Combo::highest);
    combo.age(0.2);
    QCOMPARE(combo.multiplier(), 1);
}

void BrickBreakerTest::widthAndSpeedChangeForAWhile()
{
    struct Case {
        const char *gift;
        const char *words;
        double widthFactor;
        double speedFactor;
    };
    for (const Case &each :
         {Case{"wide", "Wide paddle", 1.5, 1}, Case{"narrow", "Narrow paddle", 0.7, 1},
          Case{"slow", "Slow ball", 1, 0.7}, Case{"fast", "Fast ball", 1, 1.25}}) {
        Bench bench({layoutOf(wallFacedWith('?'), each.gift)});
        QVERIFY(bench.playUntil([&] { return bench.hasSaid(each.words); }));
        QCOMPARE(bench.game.notices().notes.at(2).text(), each.words);
        const int returns = bench.timesHeard(Sound::Paddle) + 2;
        QVERIFY(bench.playUntil([&] { return bench.timesHeard(Sound::Paddle) == returns; }));
        QCOMPARE(bench.game.paddle().width(), Paddle::usualWidth * each.widthFactor);
        QCOMPARE(bench.game.ballSpeed(), (400 + 4 * returns) * each.speedFactor);
        bench.miss();
        QCOMPARE(bench.game.ballSpeed(), 400.0);
    }
    for (const Power power : lastingPowers) {
        ActivePowers powers;
        powers.start(power);
        powers.age(9);
        QVERIFY(powers.has(power));
        powers.age(12);
        QVERIFY(!powers.has(power));
    }
}

void BrickBreakerTest::aPowerEndsItsOpposite()
{
    ActivePowers powers;
    powers.start(Power::Wide);
    powers.start(Power::Fast);
    powers.start(Power::Slow);
    QVERIFY(powers.has(Power::Wide) && !powers.has(Power::Fast));
    QCOMPARE(powers.scoreFactor(), 1);
    powers.start(Power::Narrow);
    QVERIFY(powers.has(Power::Slow) && !powers.has(Power::Wide));
    QCOMPARE(powers.scoreFactor(), 2);
}

void BrickBreakerTest::aStickyPaddleHoldsTheBall()
{
    Bench bench({layoutOf(wallFacedWith('?'), "sticky")});
    const auto ball = [&] { return bench.game.balls().front(); };
    const auto isHeld = [&] { return ball().heldAt && bench.game.phase() == Phase::Rally; };
    QVERIFY(bench.playUntil(isHeld));
    QVERIFY(bench.hasSaid("Sticky paddle"));
    bench.step(mouseAt(200), stepsPerSecond);
    QVERIFY(isHeld() && std::abs(ball().place.now.x - 200) < 10);
    bench.step(Input().with(Control::Action));
    QVERIFY(!isHeld());

    QVERIFY(bench.playUntil(isHeld));
    bench.step({}, 3 * stepsPerSecond);
    QVERIFY(!isHeld());
}

void BrickBreakerTest::onlyTheLastOfManyBallsCostsALife()
{
    Bench bench({layoutOf(wallFacedWith('?'), "multiball")});
    QVERIFY(bench.playUntil([&] { return bench.hasSaid("Multiball"); }));
    QCOMPARE(bench.game.balls().size(), 3U);
    std::size_t ballsBefore = 3;
    for (int step = 0; step < 60 * stepsPerSecond && bench.game.livesLost() == 0; ++step) {
        ballsBefore = bench.game.balls().size();
        bench.step(mouseAt(field::left));
    }
    QCOMPARE(ballsBefore, 1U);
    QCOMPARE(bench.game.standing().lives, 2);
}

void BrickBreakerTest::aHeartGivesALife()
{
    // The second is still falling when the level ends.
    for (const std::string &map : {wallFacedWith('+'), std::string("......+......")}) {
        Bench bench({layoutOf(map)});
        QVERIFY(bench.playUntil([&] { return bench.game.standing().lives == 4; }));
    }
}

void BrickBreakerTest::lightningEndsTheHuntForTheLastBricks()
{
    Bench bench({layoutOf("3333.........\n#############")});
    for (int returns = 1; returns <= BrickBreaker::lastBricks; ++returns) {
        QVERIFY(bench.playUntil([&] { return bench.timesHeard(Sound::Paddle) == returns; }));
        QCOMPARE(bench.game.wall().bricksLeft(), BrickBreaker::lastBricks - returns);
    }
    QCOMPARE(bench.game.phase(), Phase::Cleared);
}

void BrickBreakerTest::lightningEndsADrought()
{
    Bench bench({layoutOf(wallFacedWith('#'))});
    QVERIFY(bench.playUntil([&] { return bench.game.isLightningReady(); }));
    const int returns = bench.timesHeard(Sound::Paddle);
    QVERIFY(returns >= 2);
    QCOMPARE(bench.game.wall().bricksLeft(), 26);
    QVERIFY(bench.playUntil([&] { return bench.timesHeard(Sound::Paddle) == returns + 2; }));
    QCOMPARE(bench.game.wall().bricksLeft(), 24);
}

void BrickBreakerTest::levelsPayABonusAndFollowEachOther()
{
    const Layout oneBrick = layoutOf("a............\n#############");
    Bench bench({oneBrick, oneBrick, oneBrick}, {.firstLevel = 2});
    QVERIFY(bench.playUntil([&] { return bench.game.standing().level == 3; }));
    QVERIFY(bench.hasSaid("Flawless! Bonus 2000"));
    QCOMPARE(bench.game.phase(), Phase::Serving);
    bench.miss();
    QVERIFY(bench.playUntil([&] { return bench.game.standing().fate == Fate::Won; }));
    QVERIFY(bench.hasSaid("Cleared! Bonus 1500"));
    QCOMPARE(bench.game.standing().score, 10 + 2000 + 10 + 1500 + 2 * 2000);
}

} // namespace gameverse::brick_breaker
