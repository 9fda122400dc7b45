// What a match leaves in the history, on good days and on bad ones.
#include "shell/models/GameNames.h"
#include "support/AppSupport.h"
#include "support/TestSupport.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSignalSpy>

using namespace gameverse;
using namespace gameverse::testing;

class RecordingTest : public QObject {
    Q_OBJECT

    QStringList stored(const QString &columns, const QString &table = "matches") const
    {
        Database database(m_file->path());
        return rowsOf(database, QString("SELECT %1 FROM %2").arg(columns, table));
    }

    void expectComplaint(const QString &cause) const
    {
        const QString path = QRegularExpression::escape(m_file->path());
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("(?=.*" + path + ").*" + cause));
    }

    /// The first match fails for that cause, and is saved exactly once after the cure.
    void checkRetry(const QString &cause, const std::function<void()> &cure)
    {
        const QSignalSpy unlocked(m_app->recorder(), &MatchRecorder::unlocked);
        const QString status = m_app->recorder()->status();
        QVERIFY(m_app->recorder()->hasFailed());
        QVERIFY2(status.startsWith("1 match not saved.") && status.contains(cause)
                     && status.contains(m_file->path()),
                 qPrintable(status));
        cure();
        QCOMPARE(stored("1") + stored("1", "achievement_unlocks"), QStringList());

        m_app->recorder()->retry();
        m_app->recorder()->retry();
        m_app->settle();
        m_app->recorder()->retry();
        m_app->settle();
        QCOMPARE(stored("result"), QStringList{"win"});
        QCOMPARE(m_app->recorder()->status(), "Saved to the history of Player 1.");
        QCOMPARE(unlocked.size(), 3);
    }

    std::unique_ptr<ScratchFile> m_file;
    std::unique_ptr<RunningApp> m_app;

private Q_SLOTS:
    void init()
    {
        m_file = std::make_unique<ScratchFile>();
        m_app = std::make_unique<RunningApp>(m_file->path());
    }
    void cleanup() { m_app.reset(); }

    void aSeriesIsOneRowWithItsWholeRecord()
    {
        m_app->begin("classic_tic_tac_toe", "best_of_3");
        for (const char *round : {"b2 a1 c3 a3 a2 c2 b1 b3 c1", "a1 b1 a2 b2 c3 b3"}) {
            m_app->play(round);
            QCOMPARE(stored("1"), QStringList());
            m_app->match()->startNextRound();
        }
        m_app->play("a1 b1 a2 b2 c3 b3");
        QCOMPARE(
            stored("game_key, mode_key, difficulty_key, match_format, result, profile_score, "
                   "opponent_score, draw_value, profile_side_or_mark, opponent_name"),
            QStringList{"classic_tic_tac_toe|human_vs_human|none|best_of_3|loss|0|2|1|X|Player 2"});
        const QJsonObject record =
            QJsonDocument::fromJson(stored("record").first().toUtf8()).object();
        QCOMPARE(record["rounds"].toArray().size(), 3);
        QCOMPARE(record["rounds"][2][5], "b3");
        QCOMPARE(record["seed"].toString().toULongLong(), m_app->match()->match().record().seed);
    }

    void pointsAreKeptOnlyWhereTheyCount()
    {
        m_app->begin("sus");
        m_app->play("a3 b3 c3 a1 b1 c1 a2 c2 b2");
        m_app->begin("infinity_xo");
        m_app->play(RunningApp::firstWins);
        QCOMPARE(stored("profile_side_or_mark, profile_score, opponent_score, draw_value, variant"),
                 (QStringList{"S|1|0|NULL|", "X|NULL|NULL|NULL|endless"}));
    }

    void againstTheComputerTheRowIsThePersons()
    {
        m_app->openSetup("memory_xo");
        m_app->setup()->level()->chooseKey("standard");
        m_app->setup()->side()->chooseKey("second");
        m_app->setup()->start();
        for (const char *move : {"a1", "b1"}) {
            QTRY_COMPARE(m_app->match()->phase(), BoardSession::PersonToMove);
            m_app->play(move);
        }
        QTRY_COMPARE(m_app->match()->phase(), BoardSession::MatchOver);
        m_app->settle();
        QCOMPARE(stored("profile_display_name, profile_side_or_mark, result, difficulty_key"),
                 QStringList{"Player 1|O|loss|standard"});
        QCOMPARE(stored("display_name", "profiles"), QStringList{"Player 1"});
    }

    void aRungIsRecordedByItsKey()
    {
        m_app->openSetup("diamond");
        m_app->setup()->level()->chooseKey("easy+1");
        m_app->setup()->start();
        while (m_app->match()->phase() != BoardSession::MatchOver) {
            m_app->play(text(m_app->match()->match().position().legalMoves().front().notation));
            QTRY_VERIFY(m_app->match()->phase() == BoardSession::PersonToMove
                        || m_app->match()->phase() == BoardSession::MatchOver);
        }
        m_app->settle();
        QCOMPARE(stored("difficulty_key"), QStringList{"easy+1"});
        QCOMPARE(GameNames::level("easy+1"), "Easy +1");
        QCOMPARE(GameNames::level("beginner-7"), "Beginner −7");
    }

    void anUnfinishedMatchLeavesNoRow()
    {
        m_app->begin("classic_tic_tac_toe");
        m_app->play("a1 b1");
        m_app->match()->restartRound();
        m_app->play("c3");
        m_app.reset();
        QCOMPARE(stored("1"), QStringList());
    }

    void aMatchAndItsRematchBelongToWhoeverSatDown()
    {
        m_app->begin("classic_tic_tac_toe");
        m_app->profiles()->create("Ada");
        m_app->settle();
        m_app->play(RunningApp::firstWins);
        m_app->match()->restart();
        m_app->play(RunningApp::firstWins);
        m_app->begin("classic_tic_tac_toe");
        m_app->play(RunningApp::firstWins);
        QCOMPARE(stored("profile_id", "matches ORDER BY id"), (QStringList{"1", "1", "2"}));
    }

    void quittingAtOnceStillSaves()
    {
        m_app->begin("classic_tic_tac_toe");
        for (const char *move : {"a1", "b1", "a2", "b2", "a3"})
            m_app->match()->play(move);
        m_app.reset();
        QCOMPARE(stored("result"), QStringList{"win"});
    }

    void neitherAPauseNorTheClockBendsTheDuration()
    {
        qint64 wall = 1'000'000;
        std::chrono::milliseconds steady{};
        m_app->clock().driveWall([&] { return wall; });
        m_app->clock().driveSteady([&] { return steady; });
        m_app->begin("subwords");
        m_app->subwords()->beginTurn();
        steady += std::chrono::milliseconds(30);
        m_app->subwords()->pause();
        steady += std::chrono::hours(1);
        wall = 5;
        m_app->subwords()->resign(0);
        m_app->subwords()->resign(0);
        m_app->settle();
        m_app.reset();
        QCOMPARE(stored("started_at, duration_ms, completed_at"),
                 QStringList{"1000000|30|1000030"});
    }

    void brokenSqlDoesNotPassForAnEmptyTable()
    {
        expectComplaint("no such table");
        QVERIFY_THROWS_EXCEPTION(StorageError, m_app->onStore([](Database &database) {
            rowsOf(database, "SELECT 1 FROM matchez");
        }));
    }

    void aLockedFileOffersRetry()
    {
        Database other(m_file->path());
        other.run("BEGIN IMMEDIATE");
        expectComplaint("locked");
        m_app->winAMatch();
        checkRetry("locked", [&] { other.run("ROLLBACK"); });
    }

    void aReadOnlyFileOffersRetry()
    {
        // Permissions do not stop root, but this byte of the header makes SQLite only read.
        constexpr qint64 writeVersion = 18;
        m_app.reset();
        writeBytes(m_file->path(), "\x03", writeVersion);
        m_app = std::make_unique<RunningApp>(m_file->path());
        QVERIFY(m_app->dataFile()->isReady());
        expectComplaint("read-only");
        m_app->winAMatch();
        checkRetry("read-only", [&] { writeBytes(m_file->path(), "\x01", writeVersion); });
    }

    void aFullDiskOffersRetry()
    {
        m_app->begin("classic_tic_tac_toe");
        m_app->settle();
        m_app->onStore([](Database &database) {
            database.run("CREATE TEMP TRIGGER bulk AFTER INSERT ON matches BEGIN "
                         "UPDATE matches SET record = zeroblob(1000000); END");
            database.run("PRAGMA max_page_count = 1");
        });
        expectComplaint("is full");
        m_app->play(RunningApp::firstWins);
        checkRetry("is full", [] { /* The limit went with the failed connection. */ });
    }

    void aRefusedFileStillLetsThePlayerPlay()
    {
        m_app.reset();
        QVERIFY(QFile::remove(m_file->path()));
        const QByteArray diary = QByteArray("Dear diary. ").repeated(50);
        writeBytes(m_file->path(), diary);
        expectComplaint("not a database");
        m_app = std::make_unique<RunningApp>(m_file->path());
        QVERIFY(m_app->dataFile()->problem().contains("not a database"));
        m_app->winAMatch();
        QCOMPARE(bytesOf(m_file->path()), diary);
        checkRetry("not a database", [&] {
            QFile::remove(m_file->path());
            DataFile::open(m_file->path());
        });
        QVERIFY(m_app->dataFile()->isReady());
    }

    void anUnsavedMatchGoesInWithTheNext()
    {
        m_app->begin("classic_tic_tac_toe");
        m_app->play("a1 b1 a2 b2");
        m_app->onStore([](Database &database) { database.run("PRAGMA query_only = ON"); });
        expectComplaint("read-only");
        m_app->play("a3");
        QCOMPARE(stored("1").size(), 0);
        m_app->winAMatch();
        QCOMPARE(stored("1").size(), 2);
        QVERIFY(!m_app->recorder()->hasFailed());
    }

    void aMatchWhoseProfileIsDeletedGoesToNobodyUnasked()
    {
        m_app->begin("classic_tic_tac_toe");
        const RunningApp other(m_file->path());
        other.profiles()->remove(0);
        other.settle();
        expectComplaint("has been deleted");
        m_app->play(RunningApp::firstWins);
        QCOMPARE(m_app->recorder()->retryText(), "Save to Player 1");
        checkRetry("has been deleted", [] {});
    }

    void twoCopiesShareOneFile()
    {
        RunningApp other(m_file->path());
        const QSignalSpy here(m_app->recorder(), &MatchRecorder::unlocked);
        const QSignalSpy there(other.recorder(), &MatchRecorder::unlocked);
        for (int round = 0; round < 5; ++round) {
            for (const RunningApp *app : {m_app.get(), &other}) {
                app->begin("classic_tic_tac_toe");
                for (const char *move : {"a1", "b1", "a2", "b2", "a3"})
                    app->match()->play(move);
            }
        }
        m_app->settle();
        other.settle();
        QCOMPARE(stored("1").size(), 10);
        QCOMPARE(here.size() + there.size(), 6);
    }

    void anOldHistoryEarnsItsAchievementsQuietlyAndNow()
    {
        m_app.reset();
        m_file = std::make_unique<ScratchFile>(2);
        const qint64 before = QDateTime::currentMSecsSinceEpoch();
        m_app = std::make_unique<RunningApp>(m_file->path());
        QCOMPARE(stored("DISTINCT profile_id", "achievement_unlocks"),
                 (QStringList{"1", "2", "9"}));
        QVERIFY(stored("min(unlocked_at)", "achievement_unlocks").first().toLongLong() >= before);
        m_app->toasts()->dismiss();
        QVERIFY(!m_app->toasts()->isShowing());
    }
};

QTEST_GUILESS_MAIN(RecordingTest)
#include "RecordingTest.moc"
