#include "engines/games/marble_maze/GuideTest.h"

#include "engines/games/marble_maze/Fixtures.h"

#include <QTest>

namespace gameverse::marble_maze {

using solo::Sound;

void GuideTest::theBeaconComesFromTheSideOfTheKey()
{
    for (const auto &[lane, side] : {std::pair("k.......S", 0.0), std::pair("S.......k", 1.0)}) {
        const solo::Event pulse = Beacon().step(laneStage(lane), {}, 1).value();
        QCOMPARE(pulse.sound, Sound::BeaconLevel);
        QCOMPARE(pulse.across, side);
    }
    QCOMPARE(Beacon().step(laneStage(".....................S"), {}, 1).value().sound,
             Sound::BeaconUp);
}

void GuideTest::eachDangerHasItsSoundAndItsSide()
{
    const auto hears = [](const Stage &stage, Sound sound, double side) {
        const std::optional<solo::Event> event = Nearness().step(stage);
        return event && event->sound == sound && event->across == side;
    };
    QVERIFY(hears(laneStage("..oS"), Sound::NearPit, 0));
    QVERIFY(hears(laneStage("..S_"), Sound::NearPit, 1));
    QVERIFY(hears(laneStage("..Sx"), Sound::NearBlade, 1));
    QVERIFY(hears(laneStage("..S", {}, "saw: 2 7 2 9 4 0\n"), Sound::NearBlade, 0));
    QVERIFY(hears(laneStage("..S...C"), Sound::NearChaser, 1));
    QVERIFY(!Nearness().step(laneStage("..S..o")));
}

void GuideTest::aWallIsHeardOnlyWhenNearAndAhead()
{
    Stage stage = laneStage("S....#");
    Nearness nearness;
    QList<int> heardAt;
    for (int step = 0; step < 4 * stepsPerSecond; ++step) {
        stage.advance(1.0 / stepsPerSecond, {.tilt = {1, 0}, .brakes = true});
        if (const std::optional<solo::Event> event = nearness.step(stage)) {
            QVERIFY(event->sound == Sound::NearWall && event->across > 0.9);
            heardAt << step;
        }
    }
    QVERIFY(heardAt.size() >= 2 && heardAt[0] > stepsPerSecond);
}

void GuideTest::questionsAreAnsweredInTiles()
{
    const Stage stage = laneStage("o..S....k.C");
    QCOMPARE(surroundingsIn(stage).back().text(),
             "Around you: pit 3 left, wall 19 right, wall 7 up, wall 7 down.");
    QCOMPARE(targetWordsIn(stage).front().text(), "Key 5 right.");
    QCOMPARE(dangersIn(stage).front().text(), "chaser 7 right.");
}

} // namespace gameverse::marble_maze
