#include "engines/games/gold_runner/GoldRunnerTest.h"

#include "core/GameEntry.h"
#include "engines/games/gold_runner/Maps.h"
#include "games/gold_runner/Speeds.h"
#include "tools/gold_runner/Solver.h"

#include <QTest>

#include <fstream>
#include <set>

namespace gameverse::gold_runner {
GameEntry entry();
} // namespace gameverse::gold_runner

using namespace gameverse::gold_runner;
using gameverse::Control;
using gameverse::Input;
using gameverse::stepsPerSecond;
using gameverse::solo::Fate;

namespace {

/// It has a line of moves for each level.
constexpr const char *solutionsPath =
    QT_TESTCASE_SOURCEDIR "/engines/games/gold_runner/solutions.txt";

void hold(GoldRunner &game, Input keys, int steps)
{
    for (int step = 0; step < steps; ++step)
        game.step(keys);
}

void giveUp(GoldRunner &game)
{
    play(game, ".");
    hold(game, Input().with(Control::Action), giveUpSteps);
    hold(game, {}, endingSteps);
}

} // namespace

void GoldRunnerTest::entryMatchesTheLevelsAndSpeeds()
{
    const auto game = entry();
    QCOMPARE(levelCount(), 10);
    QCOMPARE(std::ssize(game.solo->levels), levelCount());
    for (int number = 1; const auto &name : game.solo->levels) {
        const GoldRunner run({.firstLevel = number++});
        QCOMPARE(name.text(), run.mine().level().name());
        QVERIFY(!run.notices().prompt.isEmpty());
    }
    QVERIFY(game.solo->unlocksLevels);
    QCOMPARE(game.variants.size(), 6U);
    QCOMPARE(game.variants.front().key, "normal");
}

void GoldRunnerTest::theMouseLeadsAndDigs()
{
    GoldRunner game({});
    const auto at = [](Spot spot) {
        return Input().pointingAt(
            gameverse::Pointer{(1000 * spot.x + 500) / columns, (1000 * spot.y + 500) / rows});
    };
    const auto timesDug = [&] {
        return std::ranges::count(game.traces(), Happening::Kind::Dug,
                                  [](const Trace &trace) { return trace.happening.kind; });
    };
    hold(game, at({9, 13}).with(Control::Click), 12);
    QCOMPARE(timesDug(), 0);
    // Along the floor, up a ladder, and back along the floor above.
    for (const Spot spot : {Spot{9, 13}, Spot{23, 9}, Spot{14, 9}}) {
        hold(game, at(spot), 6 * stepsPerSecond);
        QCOMPARE(game.mine().runner().walker().centre().x, spot.centre().x);
        QCOMPARE(game.mine().runner().walker().centre().y, spot.centre().y);
    }
    for (const auto &[button, side] : {std::pair(Control::Click, -1), {Control::RightAction, 1}}) {
        hold(game, at({14, 9}).with(button), 12);
        QCOMPARE(timesDug(), 1);
        QVERIFY(game.traces().back().happening.spot == (Spot{14 + side, 10}));
        hold(game, at({14, 9}), stepsPerSecond);
    }
}

void GoldRunnerTest::refusesBrokenLevels()
{
    QVERIFY_THROWS_EXCEPTION(std::logic_error, Level("name: Small\npar: 1\n\nER$\n"));
    QVERIFY_THROWS_EXCEPTION(std::logic_error, levelLike({"R?"}));
    QVERIFY_THROWS_EXCEPTION(std::logic_error, levelLike({"..."}));
    QVERIFY_THROWS_EXCEPTION(std::logic_error, levelLike({"R.", ".E"}));
}

void GoldRunnerTest::everyLevelNeedsDigging()
{
    for (int number = 1; number <= levelCount(); ++number) {
        const Level level = levelWithoutGuards(number);
        const auto isShutAway = [&level](Spot home) {
            Spot here = level.start();
            while (level.stepTowards(here, home) != Spot{})
                here = here + level.stepTowards(here, home);
            return here != home;
        };
        QVERIFY2(std::ranges::any_of(level.gold(), isShutAway), level.name().c_str());
    }
}

/// Gold lies only at its home or on the round, so wherever guards leave it, it can be had.
void GoldRunnerTest::everyNuggetCanBeFetchedAndTheExitReached()
{
    for (int number = 1; number <= levelCount(); ++number) {
        const Level level = levelWithoutGuards(number);
        for (std::size_t index = 0; index < level.gold().size(); ++index) {
            const Spot home = level.gold()[index];
            const auto isTaken = [index](const Mine &mine) {
                return mine.nuggets()[index].state == Nugget::State::Taken;
            };
            const Quest fetch{
                [&](const Mine &mine) { return std::vector{isTaken(mine) ? level.start() : home}; },
                [&](const Mine &mine) {
                    return isTaken(mine) && mine.ending() == Ending::None
                        && level.isOnTheRound(mine.runner().walker().from);
                }};
            QVERIFY2(level.isOnTheRound(home) || solve(Mine(level), fetch), level.name().c_str());
        }
        Spot foot = level.exit();
        while (level.at(foot + downward) == Tile::Exit)
            ++foot.y;
        QVERIFY2(level.isOnTheRound(foot), level.name().c_str());
    }
}

void GoldRunnerTest::recordedRunWinsAtEverySpeed()
{
    std::set<int> scores;
    for (const auto &speed : speeds) {
        GoldRunner game({.pace = std::string(speed.key)});
        std::ifstream solutions(solutionsPath);
        for (int number = 1; number <= levelCount(); ++number) {
            std::string moves;
            solutions >> moves;
            QCOMPARE(game.standing().level, number);
            play(game, moves);
            QCOMPARE(game.mine().ending(), Ending::Escaped);
            QVERIFY(game.mine().ticks() < game.mine().level().parSeconds() * ticksPerSecond);
            hold(game, {}, endingSteps);
        }
        QCOMPARE(game.standing().fate, Fate::Won);
        QCOMPARE(game.standing().lives, startingLives + levelCount() - 1);
        scores.insert(game.standing().score);
    }
    QCOMPARE(scores.size(), 1U);
}

void GoldRunnerTest::recordedRunWinsInSteps()
{
    // In the order of moveLetters.
    constexpr std::array keys{Control::ArrowLeft, Control::ArrowRight, Control::ArrowUp,
                              Control::ArrowDown, Control::LeftAction, Control::RightAction,
                              Control::Action};
    GoldRunner game({.pace = std::string(stepPace)});
    std::ifstream solutions(solutionsPath);
    for (std::string moves; solutions >> moves;) {
        int ticks = 0;
        for (const char move : moves) {
            // A fall takes no key, and a move that is barred was a climb to the landing, or a wait.
            for (const Control key :
                 {keys.at(moveLetters.find(move)), Control::ArrowUp, Control::Action}) {
                if (game.mine().ticks() == ticks && game.mine().ending() == Ending::None) {
                    hold(game, Input().with(key), 1);
                    for (int before = -1; before != game.mine().ticks(); game.step({}))
                        before = game.mine().ticks();
                }
            }
            forEachTick(std::string(1, move), [&ticks](Order) { ++ticks; });
        }
        QCOMPARE(game.mine().ending(), Ending::Escaped);
        hold(game, {}, endingSteps);
    }
    QCOMPARE(game.standing().fate, Fate::Won);
}

void GoldRunnerTest::speedSpacesOutTicksAndMotionStaysEven()
{
    const Input right = Input().with(Control::ArrowRight);
    for (const auto &[key, ticks] : {std::pair{"", 60},
                                     {"normal", 60},
                                     {"relaxed", 36},
                                     {"steady", 48},
                                     {"brisk", 75},
                                     {"frantic", 90}}) {
        GoldRunner game({.pace = key});
        hold(game, right, stepsPerSecond);
        QCOMPARE(game.mine().ticks(), ticks);
        for (int step = 0; step < stepsPerSecond; ++step) {
            game.step(right);
            QCOMPARE(game.runnerMotion().now.x - game.runnerMotion().before.x,
                     static_cast<double>(ticks) / strideTicks / stepsPerSecond);
        }
    }
}

void GoldRunnerTest::waitsForThePlayer()
{
    const Input right = Input().with(Control::LetterRight);
    GoldRunner game({.firstLevel = 3});
    hold(game, {}, 5 * stepsPerSecond);
    QCOMPARE(game.mine().ticks(), 0);

    // He runs into the guard, and the key that is still down does not start the next attempt.
    hold(game, right, 10 * stepsPerSecond);
    QCOMPARE(game.standing().lives, startingLives - 1);
    QCOMPARE(game.mine().ticks(), 0);
    QVERIFY(!game.notices().prompt.isEmpty());
}

void GoldRunnerTest::holdingActionGivesUpALife()
{
    const Input action = Input().with(Control::Action);
    GoldRunner game({});
    hold(game, action, 2 * giveUpSteps);
    game.step({});
    hold(game, action, giveUpSteps - 1);
    game.step({});
    QCOMPARE(game.livesLost(), 0);
    for (int life = 1; life <= startingLives; ++life) {
        QCOMPARE(game.standing().fate, Fate::Playing);
        giveUp(game);
        QCOMPARE(game.standing().lives, startingLives - life);
    }
    QCOMPARE(game.standing().fate, Fate::Lost);

    GoldRunner practice({.isPractice = true});
    for (int life = 0; life <= startingLives; ++life)
        giveUp(practice);
    QCOMPARE(practice.livesLost(), startingLives + 1);
    QVERIFY(practice.isWaiting());
}

void GoldRunnerTest::goldPaysOnlyOnce()
{
    GoldRunner game({});
    play(game, "rrrrrr");
    QCOMPARE(game.standing().score, goldPoints);
    giveUp(game);
    play(game, "rrrrrr");
    QCOMPARE(game.standing().score, goldPoints);
    play(game, "rrrrrrr");
    QCOMPARE(game.standing().score, 2 * goldPoints);
}

QTEST_APPLESS_MAIN(GoldRunnerTest)
