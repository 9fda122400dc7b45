// A review as the window has it: its mistakes, Try Again, and what is kept of it.
#include "features/study/ProblemModel.h"
#include "shell/files/FileChooser.h"
#include "support/AppSupport.h"

using namespace gameverse;
using namespace gameverse::testing;

class ReviewInReplayTest : public QObject {
    Q_OBJECT

    ReplayModel &replayOf(const QByteArray &game, const QString &name = "a.pgn")
    {
        writeBytes(m_file->sibling(name), game);
        m_app->program().openGameFile();
        m_app->screen<FileChooser>()->go(m_file->sibling(name));
        if (!QTest::qWaitFor([this] { return m_app->navigator()->current() == "GameFile"; }))
            throw std::runtime_error("the file did not open");
        m_app->gameFile()->replay(0);
        m_app->settle();
        return *m_app->replay();
    }

    void finishReview()
    {
        m_app->replay()->review();
        QTRY_VERIFY_WITH_TIMEOUT(!m_app->replay()->reviewer()->isRunning(), 60000);
        m_app->settle();
    }

    QString rowAt(int index, const char *role)
    {
        return m_app->replay()->frames()->get(index).toMap().value(role).toString();
    }

    void restart()
    {
        m_app.reset();
        m_app = std::make_unique<RunningApp>(m_file->path());
    }

    /// White allows mate in one, and Black misses it.
    static constexpr auto missedMate = "1. f3 e5 2. g4 a6 *";

    std::unique_ptr<ScratchFile> m_file;
    std::unique_ptr<RunningApp> m_app;

private Q_SLOTS:
    void init()
    {
        m_file = std::make_unique<ScratchFile>();
        restart();
    }
    void cleanup() { m_app.reset(); }

    void oneKeyGoesRoundTheMistakes()
    {
        ReplayModel &replay = replayOf(missedMate);
        QCOMPARE((QStringList{rowAt(3, "number"), rowAt(4, "number")}), (QStringList{"2.", "2…"}));
        finishReview();
        replay.goTo(2);
        replay.stepToMistake(1);
        QCOMPARE(replay.index(), 3);
        QCOMPARE(rowAt(3, "chances"), "0");
        replay.stepToMistake(1);
        QVERIFY2(
            replay.status().startsWith("Move 2: Black played a6. Blunder. It misses a win in 1."),
            qPrintable(replay.status()));
        QCOMPARE(replay.marks()->get(0).toMap().value("to").toPoint(), QPoint(7, 3));
        replay.stepToMistake(-1);
        QCOMPARE(replay.index(), 3);
        QVERIFY2(replay.reviewer()->accuracies().at(1).contains(
                     QRegularExpression("^Black: accuracy (4\\d|50)%, 1 blunder\\.$")),
                 qPrintable(replay.reviewer()->status()));
    }

    void tryAgainTakesOnlyAGoodMove()
    {
        ReplayModel &replay = replayOf(missedMate);
        replay.goTo(4);
        replay.retry();
        QCOMPARE(m_app->navigator()->current(), "Replay");
        finishReview();
        replay.retry();
        ProblemModel &retry = *m_app->screen<ProblemModel>();
        QCOMPARE(retry.task(), "Black to move. Find a better move than a6.");
        QVERIFY(!retry.play("a6") && !retry.play("Ke5"));
        QVERIFY(retry.play("a5"));
        QTRY_VERIFY_WITH_TIMEOUT(retry.status().endsWith("Try another move."), 30000);
        QVERIFY(retry.status().startsWith("a5: Blunder. It misses a win in 1."));
        QVERIFY(retry.play("Qh4"));
        QVERIFY(retry.isSolved() && retry.status().startsWith("Qh4# is right."));
        retry.escape();
        QCOMPARE(m_app->replay()->index(), 4);

        replay.goTo(3);
        replay.retry();
        ProblemModel &other = *m_app->screen<ProblemModel>();
        QVERIFY(other.play("Nc3"));
        QTRY_VERIFY_WITH_TIMEOUT(other.isSolved(), 30000);
    }

    void aReviewIsKeptForItsMovesAndItsProfile()
    {
        replayOf(missedMate);
        finishReview();
        const QString said = rowAt(4, "spoken");
        restart();
        QCOMPARE(replayOf(missedMate).reviewer()->progress(), 1.0);
        QCOMPARE(rowAt(4, "spoken"), said);
        restart();
        QVERIFY(!replayOf("1. f3 e5 2. g4 a5 *").reviewer()->isBegun());
        restart();
        m_app->context().profiles.create("Bo");
        m_app->settle();
        QVERIFY(!replayOf(missedMate).reviewer()->isBegun());
    }

    void aMatchHasItsReviewInHistory()
    {
        m_app->winAMatch();
        m_app->match()->replay();
        finishReview();
        restart();
        m_app->program().openProfiles();
        m_app->openStatistics(0);
        m_app->statistics()->openHistory();
        QTRY_COMPARE(m_app->history()->rows()->rowCount(), 1);
        m_app->history()->replay(0);
        QTRY_COMPARE(rowAt(2, "assessment"), "Throws away the draw");
    }

    void aMistakeInAHandicapGameCanBeTriedAgain()
    {
        ReplayModel &replay =
            replayOf("(;SZ[9]HA[2]KM[0.5]AB[cg][gc];W[ee];B[aa];W[dd];B[ii])", "a.sgf");
        finishReview();
        replay.stepToMistake(1);
        replay.retry();
        QCOMPARE(m_app->navigator()->current(), "Problem");
    }

    void aSpoiltReviewDoesNoHarm()
    {
        replayOf(missedMate);
        finishReview();
        m_app->onStore([](Database &database) {
            database.run("UPDATE analyses SET review = ?",
                         {R"({"0":{},"99":{},"x":1,"1":{"before":{"line":"h9","chances":1e9}}})"});
        });
        restart();
        replayOf(missedMate);
        QCOMPARE(rowAt(1, "assessment"), "Not known");
        finishReview();
        QCOMPARE(rowAt(4, "assessment"), "Blunder");
    }

    void aSavedMatchHoldsItsReview()
    {
        m_app->begin("chess");
        m_app->play("f3 e5 g4 Qh4");
        m_app->match()->replay();
        finishReview();
        const QString pgn =
            toQString(written(m_app->replay()->reviewer()->annotatedMatch().filed())).simplified();
        QVERIFY2(
            pgn.contains("2. g4 $4 {Blunder. The other side now wins in 1. The answer is Qh4#.")
                && pgn.endsWith("2... Qh4# 0-1"),
            qPrintable(pgn));
    }
};

QTEST_GUILESS_MAIN(ReviewInReplayTest)
#include "ReviewInReplayTest.moc"
