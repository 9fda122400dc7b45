// A match in progress outlives the program, however that ends.
#include "services/storage/RecordJson.h"
#include "support/AppSupport.h"
#include "support/TestSupport.h"

#include <QProcess>

#include <iostream>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

constexpr auto classic = "classic_tic_tac_toe";

/// Plays three moves, prints the record's steps once they are saved, and waits to be killed.
int playUntilKilled(const QString &path)
{
    const RunningApp app(path);
    app.begin("obstacle_tic_tac_toe");
    for (int move = 0; move < 3; ++move)
        app.play(
            QString::fromStdString(app.match()->match().position().legalMoves().front().notation));
    std::cout << app.steps().toStdString() << std::endl;
    return QCoreApplication::exec();
}

} // namespace

class ResumeTest : public QObject {
    Q_OBJECT

    QStringList stored(const QString &columns, const QString &table = "unfinished_matches") const
    {
        Database database(m_file->path());
        return rowsOf(database, QString("SELECT %1 FROM %2").arg(columns, table));
    }

    void restart(const QString &sqlMeanwhile = {})
    {
        m_app.reset();
        if (!sqlMeanwhile.isEmpty())
            Database(m_file->path()).run(sqlMeanwhile);
        m_app = std::make_unique<RunningApp>(m_file->path());
    }

    KeptMatches &kept() { return *m_app->kept(); }
    BoardSession &match() { return *m_app->match(); }

    std::unique_ptr<ScratchFile> m_file;
    std::unique_ptr<RunningApp> m_app;

private Q_SLOTS:
    void init()
    {
        m_file = std::make_unique<ScratchFile>();
        restart();
    }
    void cleanup() { m_app.reset(); }

    void aKilledMatchResumesAtTheSamePosition()
    {
        m_app.reset();
        QProcess player;
        player.start(QCoreApplication::applicationFilePath(), {"--play", m_file->path()});
        QVERIFY(player.waitForReadyRead());
        const QString steps = player.readLine().trimmed();
        player.kill();
        QVERIFY(player.waitForFinished());

        restart();
        m_app->resume(kept().latestKey());
        QCOMPARE(m_app->navigator()->current(), "Match");
        QCOMPARE(steps.count('@'), 2);
        QCOMPARE(m_app->steps(), steps);
    }

    void aResumedMatchIsOneRowOfHistoryWithItsMarks()
    {
        m_app->begin(classic);
        m_app->play("a1 b1 c3");
        match().undo();
        match().hint();
        QTRY_VERIFY(match().narrator()->status().startsWith("Hint"));
        restart("UPDATE unfinished_matches SET duration_ms = 60000");
        const QStringList identity = stored("uid, started_at");

        m_app->resume(classic);
        m_app->play("a2 b2 a3");
        QCOMPARE(stored("uid, started_at", "matches"), identity);
        QCOMPARE(stored("result, used_hints, used_undo, duration_ms >= 60000", "matches"),
                 QStringList{"win|1|1|1"});
        QCOMPARE(stored("1"), QStringList());
        QCOMPARE(kept().latestKey(), "");

        m_app->winAMatch();
        QCOMPARE(stored("used_hints, used_undo", "matches ORDER BY id").last(), "0|0");
    }

    void thePlayersAndTheSeriesComeBackAndTheComputerMovesOn()
    {
        m_app->openSetup(classic);
        m_app->setup()->level()->chooseKey("hard");
        m_app->setup()->side()->chooseKey("second");
        m_app->setup()->format()->chooseKey("best_of_5");
        m_app->seat(0).player()->chooseKey("guest");
        m_app->seat(0).setGuestName("\"Zoë\" <b>");
        m_app->setup()->start();
        match().keepForLater();
        restart();
        m_app->resume(classic);
        QCOMPARE(match().resigners().last(), "\"Zoë\" <b>");
        QCOMPARE(match().plan().playerOne, Side::Second);
        QCOMPARE(match().plan().seats.first.computer->level, Level::Hard);
        QCOMPARE(match().subtitle(), "Best of 5 · Round 1");
        QTRY_COMPARE(match().phase(), BoardSession::PersonToMove);
    }

    void aRungIsKeptAndOneThatIsGoneGivesWayToTheNearest()
    {
        const auto computersKey = [&] {
            return keyOf(match().plan().seats.second.computer->grade());
        };
        m_app->openSetup("ultimate_xo");
        m_app->setup()->variant()->chooseKey("stay");
        m_app->setup()->level()->chooseKey("easy+2");
        m_app->setup()->start();
        m_app->play("e5");
        match().keepForLater();
        restart();
        m_app->resume("ultimate_xo");
        const GameEntry &game = gameCalled("ultimate_xo");
        QCOMPARE(match().plan().seats.second.computer, game.findOpponent("easy+2", "stay"));
        match().keepForLater();

        const std::string belowMedium = keyOf((game.findOpponent("medium", "stay") - 1)->grade());
        restart("UPDATE unfinished_matches SET seats = replace(seats, 'easy+2', 'easy+40')");
        m_app->resume("ultimate_xo");
        QCOMPARE(computersKey(), belowMedium);
        restart("UPDATE profile_settings SET value = 'easy+40' WHERE value = 'easy+2'");
        m_app->openSetup("ultimate_xo");
        QCOMPARE(m_app->setup()->level()->key().toStdString(), belowMedium);
    }

    void aSeriesKeptBetweenRoundsResumesWithTheNext()
    {
        m_app->begin(classic, "best_of_3");
        m_app->play(RunningApp::firstWins);
        restart();
        m_app->resume(classic);
        QCOMPARE(match().subtitle(), "Best of 3 · Round 2");
        QCOMPARE(match().match().series().wins.first, 1);
    }

    void discardingAndRestartingLeaveNothing()
    {
        m_app->begin(classic);
        m_app->play("a1");
        QCOMPARE(stored("game_key"), QStringList{classic});
        match().restartRound();
        m_app->settle();
        QCOMPARE(stored("1"), QStringList());
        m_app->play("a1");
        match().discard();
        m_app->settle();
        QCOMPARE(stored("1") + stored("1", "matches"), QStringList());
    }

    void whoeverResignsLoses_data()
    {
        QTest::addColumn<QString>("side");
        QTest::addColumn<int>("resigner");
        QTest::addColumn<QString>("row");
        QTest::newRow("Player 1, to move") << "second" << 1 << "loss|conceded|O";
        QTest::newRow("Player 1, waiting") << "first" << 0 << "loss|conceded|X";
        QTest::newRow("Player 2, to move") << "first" << 1 << "win|conceded|X";
        QTest::newRow("Player 2, waiting") << "second" << 0 << "win|conceded|O";
    }
    void whoeverResignsLoses()
    {
        QFETCH(const QString, side);
        QFETCH(const int, resigner);
        m_app->openSetup(classic);
        m_app->chooseGuest();
        m_app->setup()->side()->chooseKey(side);
        m_app->setup()->start();
        m_app->play("a3");
        match().resign(resigner);
        m_app->settle();
        QCOMPARE(match().match().position().outcome().result,
                 resigner == 0 ? Result::SecondWins : Result::FirstWins);
        QTEST(stored("result, ending, profile_side_or_mark", "matches").join(' '), "row");
        QCOMPARE(stored("1"), QStringList());
    }

    void resigningBetweenRoundsLosesTheSeries()
    {
        m_app->begin(classic, "best_of_5");
        m_app->play(RunningApp::firstWins);
        match().resign(0);
        m_app->settle();
        QCOMPARE(match().resultHeadline(), "Player 2 wins the match");
        QCOMPARE(stored("result, ending", "matches"), QStringList{"loss|conceded"});
        QCOMPARE(std::get<Match>(matchFromJson(stored("record", "matches").first())).result(),
                 Result::SecondWins);
    }

    void aKeptMatchIsReplacedOnlyWhenThePlayerSaysSo()
    {
        m_app->begin(classic);
        m_app->play("a1");
        match().keepForLater();
        m_app->begin(classic);
        m_app->settle();
        QCOMPARE(m_app->setup()->dialogs(), QStringList{"replace"});
        QCOMPARE(m_app->navigator()->current(), "Setup");
        QCOMPARE(stored("1").size(), 1);

        m_app->setup()->replaceKept();
        m_app->settle();
        QCOMPARE(m_app->steps(), "");
        QCOMPARE(stored("1"), QStringList());
    }

    void eachProfileHasItsOwn()
    {
        for (const char *key : {"sus", classic}) {
            m_app->begin(key);
            m_app->play("a1");
        }
        m_app->profiles()->create("Ada");
        m_app->settle();
        QVERIFY(kept().summaries().isEmpty());
        m_app->profiles()->activate(0);
        m_app->settle();
        QCOMPARE(kept().summaries().keys(), (QStringList{classic, "sus"}));
    }

    void aDamagedMatchIsReportedAndSetAside_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("record = substr(record, 1, 40)") << "not a JSON object";
        QTest::newRow("record = x'00ff'") << "not a JSON object";
        QTest::newRow("record = replace(record, 'b1', 'a1')") << "step 2: a1 is already taken";
        QTest::newRow(R"tag(record = replace(record, '"b1"', '7'))tag") << "\"rounds\"";
        QTest::newRow(R"tag(record = replace(record, '"seed":"', '"seed":"-'))tag") << "\"seed\"";
        QTest::newRow("record = replace(record, 'single', 'double')") << "\"format\"";
        QTest::newRow("record = replace(record, 'classic_tic_tac_toe', 'sus')") << "another game";
        QTest::newRow(R"tag(record = replace(record, 'b1', 'b1","a2","b2","a3'))tag") << "is over";
        QTest::newRow("seats = '{}'") << "players";
        QTest::newRow(R"tag(seats = replace(seats, '2"', '2","level":"sleepy"'))tag") << "players";
        QTest::newRow("started_at = 9223372036854775807") << "times";
    }

    void aDamagedMatchIsReportedAndSetAside()
    {
        QFETCH(const QString, cause);
        for (const char *key : {"sus", classic}) {
            m_app->begin(key);
            m_app->play("a1 b1");
        }
        m_app.reset();
        Database(m_file->path())
            .run(QString("UPDATE unfinished_matches SET %1 WHERE game_key <> 'sus'")
                     .arg(QTest::currentDataTag()));
        const QString contents = "uid, seats, hex(record), started_at";
        const QStringList damaged = stored(contents, "unfinished_matches WHERE game_key <> 'sus'");
        restart();

        QVERIFY2(kept().damage().contains("Classic Tic-Tac-Toe is damaged")
                     && kept().damage().contains(cause),
                 qPrintable(kept().damage()));
        QCOMPARE(stored(contents, "set_aside_matches"), damaged);
        QCOMPARE(kept().summaries().keys(), QStringList{"sus"});
        restart();
        QCOMPARE(kept().damage(), "");
    }

    void aLaterBuildsGameIsLeftAlone()
    {
        m_app->begin(classic);
        m_app->play("a1");
        restart("UPDATE unfinished_matches SET game_key = 'hex'");
        QCOMPARE(kept().damage() + kept().latestKey(), "");
        QCOMPARE(stored("game_key"), QStringList{"hex"});
    }

    void aFailedSaveIsReportedAndMadeGood()
    {
        m_app->begin(classic);
        m_app->play("a1");
        m_app->onStore([](Database &database) { database.run("PRAGMA query_only = ON"); });
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("read-only"));
        m_app->play("b1");
        QVERIFY2(kept().problem().contains("read-only"), qPrintable(kept().problem()));
        restart();
        m_app->resume(classic);
        QCOMPARE(m_app->steps(), "a1 b1");
    }

    void aMatchThatThePlayerWasNotAskedAboutIsNeverOverwritten()
    {
        const RunningApp other(m_file->path());
        other.begin(classic);
        other.settle();
        m_app->begin(classic);
        m_app->play("a1 b1");
        const QStringList first = stored("uid, record");
        other.play("c3 c2");
        QCOMPARE(stored("uid, record", "set_aside_matches"), first);
        QVERIFY(other.kept()->damage().contains("Both matches are kept"));
    }

    void twoCopiesThatContinueOneMatchKeepBothLines()
    {
        m_app->begin(classic);
        m_app->play("a1 b1");
        {
            const RunningApp other(m_file->path());
            other.resume(classic);
            other.play("a2");
            m_app->play("c3");
            other.play("b2");
            QTest::qWait(5);
            m_app->play("c2");
        }
        restart();
        QVERIFY(kept().damage().contains("more than one kept match"));
        for (const char *line : {"a1 b1 c3 c2", "a1 b1 a2 b2"}) {
            m_app->resume(classic);
            QCOMPARE(m_app->steps(), line);
            match().discard();
            m_app->settle();
        }
        QCOMPARE(stored("1") + stored("1", "set_aside_matches"), QStringList());
    }

    void twoCopiesThatFinishOneMatchRecordBothResults()
    {
        m_app->begin(classic);
        m_app->play("a1 b1 a2 b2");
        const RunningApp other(m_file->path());
        other.resume(classic);
        other.play("a3");
        m_app->play("c3");
        QCOMPARE(stored("1").size(), 1);
        m_app->play("b3");
        QCOMPARE(stored("result", "matches ORDER BY id"), (QStringList{"win", "loss"}));
        QCOMPARE(stored("1") + stored("1", "set_aside_matches"), QStringList());
    }

    void aCopyDiscardsOnlyTheLineThatItKnows()
    {
        m_app->begin(classic);
        m_app->play("a1");
        const RunningApp other(m_file->path());
        m_app->play("b1");
        other.resume(classic);
        other.match()->discard();
        other.settle();
        other.resume(classic);
        QCOMPARE(other.steps(), "a1 b1");
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (QCoreApplication::arguments().value(1) == "--play")
        return playUntilKilled(QCoreApplication::arguments().value(2));
    ResumeTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "ResumeTest.moc"
