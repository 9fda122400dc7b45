// The game in steps: what a key does, what is told of it, and what can be asked.
#include "engines/games/gold_runner/GoldRunnerTest.h"
#include "games/gold_runner/GoldRunner.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::gold_runner;
using enum Control;
using solo::Question;

namespace {

struct Sitting {
    explicit Sitting(int level) : game({.pace = "step", .firstLevel = level}) {}

    /// Gives all that is said.
    std::string hold(Input keys, int steps)
    {
        std::string said;
        for (int step = 0; step < steps; ++step) {
            for (const solo::Event &event : game.step(keys))
                said += event.words.text();
        }
        return said;
    }

    std::string tap(Control key, int times = 1)
    {
        std::string said;
        for (int count = 0; count < times; ++count) {
            said += hold(Input().with(key), 1);
            said += hold({}, stepsPerSecond);
        }
        return said;
    }

    std::string ask(Question question)
    {
        std::string answer;
        for (const Message &sentence : game.ask(question))
            answer += (answer.empty() ? "" : " ") + sentence.text();
        return answer;
    }

    Spot place() const { return game.mine().runner().walker().nearest(); }

    GoldRunner game;
};

} // namespace

void GoldRunnerTest::inStepsTheMineMovesOnlyForAKeyThatDoesSomething()
{
    Sitting sitting(3);
    QCOMPARE(sitting.tap(ArrowLeft), "");
    QCOMPARE(sitting.tap(ArrowLeft), "Wall.");
    QCOMPARE(sitting.tap(ArrowUp), "No way up.");
    QCOMPARE(sitting.tap(LeftAction), "Nothing to dig.");
    sitting.ask(Question::Goal);
    sitting.hold(Input().pointingAt(gameverse::Pointer{900, 900}), 10 * stepsPerSecond);
    QCOMPARE(sitting.game.mine().ticks(), strideTicks);
    sitting.tap(Action, 4);
    QCOMPARE(sitting.game.mine().ticks(), 5 * strideTicks);
    QCOMPARE(sitting.ask(Question::Dangers), "Guard 19 right.");
    QVERIFY(sitting.tap(Action, 30).find("Guard 1 right.Caught!") != std::string::npos);
}

void GoldRunnerTest::inStepsQuickPressesAllCountAndAHeldKeyStopsAtNews()
{
    Sitting sitting(1);
    for (int press = 0; press < 3; ++press) {
        sitting.hold(Input().with(ArrowRight), 2);
        sitting.hold({}, 2);
    }
    sitting.hold({}, stepsPerSecond);
    QCOMPARE(sitting.place().x, 6);
    for (const char *news : {"Gold! 7 to go.", "Gold! 6 to go.", "At a ladder up."}) {
        QCOMPARE(sitting.hold(Input().with(ArrowRight), 10 * stepsPerSecond), "");
        QCOMPARE(sitting.hold({}, 1), news);
    }
    QCOMPARE(sitting.place().x, 23);
    QCOMPARE(sitting.tap(ArrowUp, 4), "Top. Ways left and right.");
}

void GoldRunnerTest::inStepsAHoleIsAnnouncedAndCanBeGivenUp()
{
    Sitting sitting(1);
    QCOMPARE(sitting.tap(RightAction), "Dug.");
    sitting.tap(ArrowLeft);
    QCOMPARE(sitting.tap(ArrowRight), "Hole ahead.");
    QCOMPARE(sitting.ask(Question::Goal), "Gold 6 right. A hole is in the way.");
    QCOMPARE(sitting.tap(ArrowRight), "Fell 1. You are stuck. Hold {Space} to give up a life.");
    sitting.hold(Input().with(Action), giveUpSteps);
    QCOMPARE(sitting.game.livesLost(), 1);
}

void GoldRunnerTest::answersQuestionsAboutTheMine()
{
    Sitting sitting(1);
    QCOMPARE(sitting.ask(Question::Surroundings),
             "Column 4, row 3: floor. Left: floor. Right: floor. Above: air. Below: brick. You can "
             "dig on both sides.");
    QCOMPARE(sitting.ask(Question::Floor),
             "Left: wall at 4. Right: gold at 6, gold at 13, ladder up at 20, wall at 23.");
    QCOMPARE(sitting.ask(Question::Goal), "Gold 6 right. The way: 6 right.");
    QCOMPARE(sitting.ask(Question::Dangers), "There are no guards.");
    QCOMPARE(sitting.ask(Question::Exit), "Exit 19 right, 13 up. It opens with the last gold.");
    QCOMPARE(sitting.ask(Question::RowBelow), "Row 2: brick from 1 to 26.");
    QCOMPARE(sitting.ask(Question::RowAbove),
             "Row 3: you at 4, gold at 10, gold at 17, ladder at 24.");
    sitting.tap(ArrowRight, 13);
    QCOMPARE(sitting.ask(Question::Goal), "Gold 4 right, 4 up. The way: 7 right, 4 up, 3 left.");
    QCOMPARE(sitting.ask(Question::RowAbove), "Row 4: ladder at 24.");
}
