#include "core/GameEntry.h"
#include "engines/games/brick_breaker/Bench.h"
#include "engines/games/brick_breaker/BrickBreakerTest.h"
#include "engines/games/brick_breaker/Inspector.h"
#include "engines/games/brick_breaker/Players.h"

namespace gameverse::brick_breaker {

GameEntry entry();

namespace {

using solo::Fate;

constexpr int stepsInAnHour = 3600 * stepsPerSecond;
constexpr int levelCount = 12;

int livesLostByAFlawedWatcher(int level)
{
    int lost = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        BrickBreaker game({.seed = seed, .firstLevel = level, .isPractice = true});
        Watcher watcher(humanFlaws, seed);
        for (int step = 0; step < stepsInAnHour && game.phase() != Phase::Cleared; ++step)
            game.step(watcher.inputFor(game));
        lost += game.livesLost();
    }
    return lost;
}

/// With no events to hear, it shows how far luck alone would get.
solo::Standing listenerResult(std::uint64_t seed, bool canHear)
{
    BrickBreaker game({.seed = seed, .pace = "relaxed"});
    Listener listener(seed);
    std::span<const solo::Event> events;
    for (int step = 0; step < stepsInAnHour && game.standing().fate == Fate::Playing; ++step)
        events = game.step(listener.inputAfter(canHear ? events : events.first(0)));
    return game.standing();
}

Input randomInput(Random &random)
{
    const Input keys = Input()
                           .with(Control::ArrowLeft, random.chanceInHundred(30))
                           .with(Control::LetterRight, random.chanceInHundred(30))
                           .with(Control::Action, random.chanceInHundred(20))
                           .with(Control::Click, random.chanceInHundred(10));
    return random.chanceInHundred(50) ? keys
                                      : keys.pointingAt(Pointer{random.below(1400) - 200, 500});
}

} // namespace

void BrickBreakerTest::theEntryNamesEveryLevel()
{
    const std::vector<Layout> layouts = builtInLayouts();
    QCOMPARE(std::ssize(layouts), levelCount);
    QCOMPARE(entry().solo->levels.size(), layouts.size());
    QVERIFY(std::ranges::is_sorted(layouts, {}, &Layout::ballSpeed));
}

void BrickBreakerTest::aBadLevelIsRefused()
{
    std::string tooTall;
    for (int row = 0; row <= field::rows; ++row)
        tooTall += "aaaaaaaaaaaaa\n";
    QVERIFY_THROWS_EXCEPTION(std::logic_error, layoutOf(tooTall));
    QVERIFY_THROWS_EXCEPTION(std::logic_error, layoutOf("aaa"));
    QVERIFY_THROWS_EXCEPTION(std::logic_error, layoutOf("aaaaaaZaaaaaa"));
    QVERIFY_THROWS_EXCEPTION(std::logic_error, layoutOf("#############"));
    QVERIFY_THROWS_EXCEPTION(std::logic_error, layoutOf("aaaaaa?aaaaaa", ""));
    QVERIFY_THROWS_EXCEPTION(std::logic_error, layoutOf("aaaaaa?aaaaaa", "laser"));
    QVERIFY_THROWS_EXCEPTION(std::logic_error, Layout("gifts: wide\n\naaaaaaaaaaaaa"));
}

void BrickBreakerTest::aWatcherWinsARankedRunAtEachPace()
{
    for (const Variant &pace : entry().variants) {
        BrickBreaker game({.seed = 1, .pace = std::string(pace.key)});
        Watcher watcher({}, 1);
        for (int step = 0; step < stepsInAnHour && game.standing().fate == Fate::Playing; ++step)
            game.step(watcher.inputFor(game));
        QCOMPARE(game.standing().fate, Fate::Won);
        QCOMPARE(game.standing().level, levelCount);
    }
}

void BrickBreakerTest::aFlawedWatcherFindsLaterLevelsHarder()
{
    const int early = livesLostByAFlawedWatcher(1) + livesLostByAFlawedWatcher(2);
    const int late = livesLostByAFlawedWatcher(11) + livesLostByAFlawedWatcher(12);
    QVERIFY(early < 12);
    QVERIFY(late > 24);
}

void BrickBreakerTest::aLateListenerWinsByEarAlone()
{
    QVERIFY(entry().traits.hasAudioGuide && !entry().traits.needsSight);
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        QCOMPARE(listenerResult(seed, true).fate, Fate::Won);
        const solo::Standing unaided = listenerResult(seed, false);
        QCOMPARE(unaided.fate, Fate::Lost);
        QCOMPARE(unaided.level, 1);
    }
}

void BrickBreakerTest::randomPlayNeverEscapesTunnelsOrSticks()
{
    Random random(11);
    int steps = 0;
    int stepsWithGhost = 0;
    int stepsWithManyBalls = 0;
    for (int run = 0; steps < 4 * stepsInAnHour || run < 4 * levelCount; ++run) {
        BrickBreaker game({.seed = random.next(),
                           .pace = run / levelCount % 2 == 0 ? "normal" : "relaxed",
                           .firstLevel = 1 + run % levelCount});
        // Every other round of the levels has spells of skill, to reach what lies deep in a level.
        const int skill = run / (2 * levelCount) % 2 == 0 ? 0 : 90;
        Watcher watcher({}, random.next());
        Inspector inspector;
        std::optional<Input> whim;
        for (int step = 0; step < stepsInAnHour / 12 && game.standing().fate == Fate::Playing;
             ++step, ++steps) {
            if (random.chanceInHundred(5))
                whim = random.chanceInHundred(skill) ? std::nullopt
                                                     : std::optional(randomInput(random));
            game.step(whim.value_or(watcher.inputFor(game)));
            if (const std::string fault = inspector.faultIn(game); !fault.empty())
                QFAIL((fault + " in run " + std::to_string(run)).c_str());
            stepsWithGhost += static_cast<int>(std::ranges::any_of(game.balls(), &Ball::isGhost));
            stepsWithManyBalls += static_cast<int>(game.balls().size() > 1);
        }
    }
    QVERIFY(stepsWithGhost > 0);
    QVERIFY(stepsWithManyBalls > 0);
}

} // namespace gameverse::brick_breaker
