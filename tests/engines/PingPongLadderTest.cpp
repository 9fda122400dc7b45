// How Ping Pong's levels fare against each other and against scripted players. It prints the
// scores.
#include "games/ping_pong/Lesson.h"
#include "support/PingPongPlayers.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::ping_pong;
using namespace gameverse::testing;

namespace {

constexpr int matchCount = 200;

struct Score {
    int wins = 0;
    Points points;
};

/// The left side's score. Each match gets a new player from the maker.
template <class PlayerMaker>
Score series(PingPong::Setup setup, PlayerMaker makePlayer)
{
    Score score;
    for (setup.seed = 0; setup.seed < matchCount; ++setup.seed) {
        PingPong match(setup);
        auto player = makePlayer(setup.seed);
        for (int step = 0; match.result() == Result::Ongoing; ++step) {
            if (step > 3600 * stepsPerSecond)
                qFatal("A match has lasted an hour");
            match.step(player(match));
        }
        score.wins += match.result() == Result::FirstWins ? 1 : 0;
        for (const Side side : bothSides)
            score.points[side] += match.points()[side];
    }
    qInfo() << "won" << score.wins << "of" << matchCount << "with points" << score.points.first
            << "to" << score.points.second;
    return score;
}

Score computerAgainst(Level left, Level right)
{
    return series({.computers = {left, right}},
                  [](std::uint64_t) { return [](const PingPong &) { return Input(); }; });
}

Score watcherAgainst(Level level, Watcher::Style style)
{
    return series({.computers = {.second = level}}, [style](std::uint64_t seed) {
        return [watcher = Watcher(style, seed)](const PingPong &match) mutable {
            return watcher.react(match.court());
        };
    });
}

constexpr Watcher::Style casual{.error = 72};
constexpr Watcher::Style good{.error = 22, .angle = 45};

} // namespace

class PingPongLadderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mediumBeatsEasy() { QVERIFY(computerAgainst(Level::Medium, Level::Easy).wins > 150); }
    void hardBeatsMedium() { QVERIFY(computerAgainst(Level::Hard, Level::Medium).wins > 150); }
    void aCasualPlayerBeatsEasy() { QVERIFY(watcherAgainst(Level::Easy, casual).wins > 150); }
    void aGoodPlayerBeatsMedium() { QVERIFY(watcherAgainst(Level::Medium, good).wins > 150); }

    void aGoodPlayerTakesPointsFromHard()
    {
        const Score score = watcherAgainst(Level::Hard, good);
        QVERIFY(score.points.first > matchCount && score.points.second > matchCount);
    }

    void theGuideAloneBeatsEasy()
    {
        const Score score = series({.computers = {.second = Level::Easy}}, [](std::uint64_t seed) {
            return [listener = Listener(seed), guide = Guide()](const PingPong &match) mutable {
                const bool incoming = match.phase() == PingPong::Phase::Rally
                    && match.court().receiver() == Side::First;
                return listener.react(guide.step(match.court(), incoming));
            };
        });
        QVERIFY(score.wins > 150);
    }

    void standingStillDoesNot()
    {
        const Score score = series({.computers = {.second = Level::Easy}}, [](std::uint64_t) {
            return [](const PingPong &) { return Input(); };
        });
        QVERIFY(score.wins < 50);
    }

    void theLessonWaitsForItsPupilAndCanBeFinishedByEar()
    {
        Lesson lesson(3);
        for (int step = 0; step < 30 * stepsPerSecond; ++step)
            lesson.step({});
        QCOMPARE(lesson.stage(), Lesson::Stage::FindAbove);

        Listener listener(3);
        Guide guide;
        for (int step = 0; step < 90 * stepsPerSecond; ++step)
            lesson.step(listener.react(guide.step(lesson.court(), lesson.wantsGuide())));
        QCOMPARE(lesson.stage(), Lesson::Stage::Done);
        QCOMPARE(lesson.returned(), 5);
    }
};

QTEST_APPLESS_MAIN(PingPongLadderTest)
#include "PingPongLadderTest.moc"
