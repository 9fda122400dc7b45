// Clocks, draw offers and installed engines, through the window's models and into the data file.
#include "support/FakeEngine.h"
#include "support/TimedApp.h"

#include <QSignalSpy>

using namespace gameverse;
using namespace gameverse::testing;
using namespace std::chrono_literals;

class ClassicsPlayTest : public QObject, TimedApp {
    Q_OBJECT

    QStringList history(const QString &columns)
    {
        m_app->settle();
        Database database(m_file->path());
        return rowsOf(database, QString("SELECT %1 FROM matches").arg(columns));
    }

    void beginTimed(const QString &key)
    {
        m_app->openSetup(key);
        m_app->chooseGuest();
        setup().clock()->chooseKey("3+2");
        setup().start();
    }

    void beginAgainst(const QString &key, const FakeEngine &engine)
    {
        m_app->openSetup(key);
        setup().level()->chooseKey("engine");
        setup().setEngineCommand(engine.command());
        setup().start();
    }

private Q_SLOTS:
    void init() { startAfresh(); }
    void cleanup() { m_app.reset(); }

    void theClocksStartWithTheFirstMoveAndOutliveTheProgram()
    {
        beginTimed("chess");
        m_now += 10min;
        m_app->play("e4");
        m_now += 50s;
        m_app->play("e5");
        m_now += 7s;
        QCOMPARE(match().clock()->faces(), (QStringList{"2:53", "2:12"}));
        match().keepForLater();
        m_now += 1h;
        restart();
        m_app->resume("chess");
        m_now += 4s; // The first second is free, for the board to appear in.
        QCOMPARE(match().clock()->faces(), (QStringList{"2:50", "2:12"}));
        m_app->program().shell().saveEverything();
        restart();
        m_app->resume("chess");
        QCOMPARE(match().clock()->faces(), (QStringList{"2:50", "2:12"}));
        match().restartRound();
        QCOMPARE(match().clock()->faces(), (QStringList{"3:00", "3:00"}));
    }

    void undoPutsTheClocksBackEvenAfterARestart()
    {
        beginTimed("chess");
        m_app->play("e4");
        m_now += 20s;
        for (int time = 0; time < 10; ++time) {
            m_app->play("e5");
            m_now += 5s;
            match().undo();
        }
        QCOMPARE(match().clock()->faces(), (QStringList{"3:00", "2:40"}));
        match().redo();
        QCOMPARE(match().clock()->faces(), (QStringList{"3:00", "2:42"}));
        m_now += 30s;
        m_app->play("Nf3");
        restart();
        m_app->resume("chess");
        match().undo();
        QCOMPARE(match().clock()->faces(), (QStringList{"2:30", "2:42"}));
        match().undo();
        QCOMPARE(match().clock()->faces(), (QStringList{"3:00", "2:40"}));
    }

    void anIdleCopyStopsItsClockAndSavesNothingOverTheOther()
    {
        beginTimed("chess");
        m_app->play("e4 e5");
        {
            const RunningApp other(m_file->path());
            other.resume("chess");
            other.play("Nf3");
        }
        m_app->program().shell().saveEverything();
        QTRY_VERIFY(!match().clock()->isRunning());
        QVERIFY(match().narrator()->status().contains("another copy"));
        restart();
        m_app->resume("chess");
        QCOMPARE(m_app->steps(), "e2e4 e7e5 g1f3");
        QCOMPARE(m_app->kept()->damage(), "");
    }

    void undoTakesBackTheIncrementOfAMoveWhoseTimesWereNotKept()
    {
        beginTimed("chess");
        m_app->play("e4 e5 Nf3");
        m_app.reset();
        Database(m_file->path())
            .run("UPDATE unfinished_matches SET record = json_remove(record, '$.earlier_times')");
        restart();
        m_app->resume("chess");
        for (int undo = 0; undo < 3; ++undo)
            match().undo();
        QCOMPARE(match().clock()->faces(), (QStringList{"3:00", "3:00"}));
    }

    void aBoardThatIsSlowToBuildCostsNoTime()
    {
        beginTimed("go");
        m_app->play("e5");
        m_now += 179'900ms;
        match().keepForLater();
        m_app.reset();
        const RunningApp app(m_file->path());
        app.resume("go");
        QTest::qSleep(200);
        QVERIFY(app.match()->play("c3"));
        QCOMPARE(app.steps(), "e5 c3");
    }

    void aMoveIsTypedWithTheLanguagesOwnLetters()
    {
        m_app->begin("chess");
        QVERIFY(!match().playTyped("Cc3"));
        m_app->language()->use("es");
        QVERIFY(match().playTyped("Cc3") && match().playTyped("Nf6"));
        m_app->language()->use("ar");
        QVERIFY(match().playTyped("حf3"));
        QCOMPARE(m_app->steps(), "b1c3 g8f6 g1f3");
    }

    void aCommandFromTheDataFileRunsOnlyOnceItIsApproved()
    {
        const FakeEngine own("echo bestmove e7e5");
        const FakeEngine planted("echo bestmove e7e6");
        beginAgainst("chess", own);
        match().play("e4");
        match().keepForLater();
        m_app.reset();
        Database(m_file->path())
            .run("UPDATE unfinished_matches SET seats = json_set(seats, '$.engine', ?)",
                 {planted.command()});
        Database(m_file->path())
            .run("UPDATE app_settings SET value = ? WHERE key = 'setup.chess.engine'",
                 {planted.command()});
        restart();
        m_app->resume("chess");
        QTest::qWait(200);
        QCOMPARE(match().unapprovedCommand(), '"' + planted.command() + '"');
        match().discard();
        m_app->openSetup("chess");
        setup().start();
        QVERIFY(!match().unapprovedCommand().isEmpty());
        QVERIFY(!QFile::exists(planted.command() + ".log"));

        match().approveEngine();
        m_app->play("e4");
        QTRY_COMPARE(m_app->steps(), "e2e4 e7e6");
        restart();
        m_app->resume("chess");
        QCOMPARE(match().unapprovedCommand(), "");
    }

    void aClockWarnsAndThenEndsTheGame()
    {
        beginTimed("draughts");
        const QSignalSpy said(m_app->voice(), &VoiceModel::announced);
        m_app->play("11-15");
        m_now += 171s;
        QTRY_VERIFY(said.contains({"Player 2 has 10 seconds left."}));
        m_now += 9s;
        QTRY_COMPARE(match().phase(), BoardSession::MatchOver);
        QCOMPARE(match().resultDetails(), QStringList{"White ran out of time."});
        QCOMPARE(history("result, ending, profile_side_or_mark"),
                 QStringList{"win|out_of_time|Black"});

        m_app->openStatistics(0);
        m_app->settle();
        m_app->statistics()->openHistory();
        m_app->settle();
        m_app->history()->replay(0);
        m_app->replay()->goTo(1);
        QVERIFY(m_app->replay()->status().endsWith("Player 1 wins. White ran out of time."));
    }

    void aMoveAfterTheTimeIsUpDoesNotCount()
    {
        beginTimed("go");
        m_app->play("e5");
        m_now += 3min;
        match().play("c3");
        QCOMPARE(m_app->steps(), "e5");
        QCOMPARE(match().match().position().outcome().result, Result::FirstWins);
    }

    void theComputerDeclinesAnEarlyDraw()
    {
        m_app->openSetup("chess");
        setup().start();
        match().offerDraw();
        QTRY_VERIFY(match().narrator()->status().startsWith("Computer declines the draw."));
        QCOMPARE(match().phase(), BoardSession::PersonToMove);
    }

    void anAgreedDrawIsRecorded()
    {
        m_app->begin("chess");
        match().offerDraw();
        m_app->play("e4");
        QVERIFY(match().drawOffer()->question().startsWith("Player 1 offers"));
        m_app->play("e5");
        match().drawOffer()->answer(true);
        QCOMPARE(match().phase(), BoardSession::PersonToMove);
        match().offerDraw();
        match().drawOffer()->answer(true);
        QCOMPARE(history("result, ending"), QStringList{"draw|draw_agreed"});
    }

    void anEngineThatFailsLosesNothing()
    {
        const FakeEngine engine("kill -KILL $$");
        beginAgainst("chess", engine);
        m_app->play("e4");
        QTRY_COMPARE(match().engineProblem(), "It crashed.");
        engine.behave("echo bestmove e7e4");
        match().retryEngine();
        QTRY_VERIFY(match().engineProblem().contains("not legal"));

        engine.behave("echo bestmove e7e5");
        restart();
        m_app->resume("chess");
        QTRY_COMPARE(m_app->steps(), "e2e4 e7e5");
        m_app->play("Nf3");
        QTRY_VERIFY(!match().engineProblem().isEmpty());
        match().replaceEngine();
        match().resign(0);
        QCOMPARE(history("result, difficulty_key"), QStringList{"loss|master"});
    }

    void anEngineMayResign()
    {
        const FakeEngine engine("echo = resign");
        beginAgainst("go", engine);
        m_app->play("e5");
        QTRY_COMPARE(match().phase(), BoardSession::MatchOver);
        QCOMPARE(history("result, ending, difficulty_key"), QStringList{"win|conceded|engine"});
    }

    void theProgramAgreesToTheCountForAnEngine()
    {
        const FakeEngine engine("echo = PASS");
        beginAgainst("go", engine);
        m_app->play("pass");
        QTRY_COMPARE(m_app->steps(), "pass pass");
        m_app->play("agree");
        QTRY_COMPARE(match().phase(), BoardSession::MatchOver);
    }

    void aMissingEngineKeepsTheMatchFromStarting()
    {
        m_app->openSetup("chess");
        setup().level()->chooseKey("engine");
        setup().setEngineCommand("no-such-engine");
        setup().start();
        QCOMPARE(setup().problem(), "The engine's program was not found.");
        QCOMPARE(m_app->navigator()->current(), "Setup");
    }
};

QTEST_MAIN(ClassicsPlayTest)
#include "ClassicsPlayTest.moc"
