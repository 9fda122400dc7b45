// The computer thinks off the UI thread, pauses before it moves, and can be called off.
#include "features/match/ComputerPlayer.h"
#include "support/TestSupport.h"

#include <QElapsedTimer>
#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

#include <atomic>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

Match classicMatch()
{
    return {gameCalled("classic_tic_tac_toe"), {}, MatchFormat::Single, 1};
}

Opponent alwaysPlaying(const std::string &move)
{
    return {.chooseMove = [move](const Position &, const SearchContext &) { return move; }};
}

/// Says that it has begun, and then thinks until it is told to stop.
Opponent endlessThinker(QSemaphore &begun)
{
    return {.chooseMove = [&begun](const Position &, const SearchContext &thinking) {
        begun.release();
        while (!thinking.stop.stop_requested())
            QThread::msleep(1);
        return std::string("a1");
    }};
}

} // namespace

class ComputerPlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thinksElsewhereAndPausesBeforeMoving()
    {
        std::atomic<QThread *> thinker = nullptr;
        const Opponent opponent{.chooseMove = [&](const Position &, const SearchContext &) {
            thinker = QThread::currentThread();
            return std::string("b2");
        }};
        ComputerPlayer player;
        QSignalSpy moved(&player, &ComputerPlayer::moved);
        QElapsedTimer clock;
        clock.start();
        player.think(opponent, classicMatch());
        QVERIFY(moved.wait());
        QVERIFY(clock.elapsed() >= 350);
        QCOMPARE(moved.first().first(), "b2");
        QVERIFY(thinker != QThread::currentThread());
    }

    void aNewRequestReplacesOneInProgress()
    {
        QSemaphore begun;
        ComputerPlayer player;
        QSignalSpy moved(&player, &ComputerPlayer::moved);
        player.think(endlessThinker(begun), classicMatch());
        begun.acquire();
        player.think(alwaysPlaying("c3"), classicMatch());
        QVERIFY(moved.wait());
        QCOMPARE(moved, (QList<QVariantList>{{"c3"}}));
    }

    void aReplyThatIsOnlyWaitingIsDroppedToo()
    {
        ComputerPlayer player;
        QSignalSpy moved(&player, &ComputerPlayer::moved);
        player.think(alwaysPlaying("a1"), classicMatch());
        QCoreApplication::processEvents();
        player.cancel();
        QVERIFY(!moved.wait(2 * ComputerPlayer::shortestPause.count()));
    }
};

QTEST_GUILESS_MAIN(ComputerPlayerTest)
#include "ComputerPlayerTest.moc"
