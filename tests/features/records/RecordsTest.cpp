// A game's statistics in depth, and the matches that were set aside.
#include "features/records/GameRecordModel.h"
#include "features/records/SetAsideModel.h"
#include "support/Family.h"
#include "support/TestSupport.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace gameverse;
using namespace gameverse::testing;

class RecordsTest : public QObject, Family {
    Q_OBJECT

    GameRecordModel &details(const QString &gameKey) const
    {
        m_app->program().openStatistics(*m_app->profiles()->active());
        m_app->settle();
        m_app->statistics()->chooseKey(gameKey);
        m_app->statistics()->openDetails();
        return *m_app->screen<GameRecordModel>();
    }

    static QStringList linesOf(GameRecordModel &record, const QString &view, qsizetype cells)
    {
        record.view()->chooseKey(view);
        QStringList lines;
        for (const TableRow &row : record.table()->rows()->all())
            lines << row.cells.mid(0, cells).join('|');
        return lines;
    }

    SetAsideModel &setAsideAfter(const QString &damage)
    {
        m_app->begin("chess");
        m_app->play("e4 e5 Nf3 Nc6");
        m_app.reset();
        Database(m_file->path()).runScript(damage);
        restart();
        m_app->program().openHistory(*m_app->profiles()->active());
        m_app->history()->openSetAside();
        m_app->settle();
        return *m_app->screen<SetAsideModel>();
    }

private Q_SLOTS:
    void init() { startWithFamily(); }
    void cleanup() { m_app.reset(); }

    void aGameIsBrokenDown()
    {
        beat("Ada", "Bo");
        beat("Bo", "Ada");
        beat("Ada", "Guest");
        for (const char *level : {"hard", "easy"}) {
            seat(classic, {"Ada", "Computer"});
            setup().level()->chooseKey(level);
            setup().start();
            match().resign(0);
        }
        m_app->profiles()->rename(1, "Bob");
        GameRecordModel &record = details(classic);
        QCOMPARE(record.chart()->rowCount(), 4);
        const QStringList ratings = linesOf(record, "rating", 2);
        QCOMPARE(ratings.size(), 4);
        QCOMPARE(ratings.last(),
                 QString("1|%1 (unsure)").arg(Pool(gameCalled(classic), "").start() + 162));
        QCOMPARE(linesOf(record, "level", 4), (QStringList{"Easy|1|0|1", "Hard|1|0|1"}));
        QCOMPARE(linesOf(record, "side", 4), (QStringList{"O|1|0|1", "X|4|2|2"}));
        QCOMPARE(linesOf(record, "people", 4), (QStringList{"Bob|2|1|1", "Player 2|1|1|0"}));
        QCOMPARE(linesOf(record, "household", 1), (QStringList{"Bob", "Ada", "Player 1"}));
        QCOMPARE(linesOf(record, "household", 2)[1], "Ada|" + ratings.first().section('|', 1));
        QCOMPARE(linesOf(details({}), "household", 3),
                 (QStringList{"Ada|5|2", "Bob|2|1", "Player 1|0|0"}));
    }

    void aDamagedMatchIsRecoveredAsFarAsItCanBeRead_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("black");
        const QString all = "e2e4 e7e5 g1f3 b8c6";
        QTest::newRow("a move") << "record = replace(record, 'g1f3', 'g1g5')"
                                << "e2e4 e7e5"
                                << "Player 2";
        QTest::newRow("the players") << "seats = 'x'" << all << "Guest 2";
        QTest::newRow("the times") << "started_at = -5" << all << "Player 2";
        QTest::newRow("the clocks")
            << "record = json_set(record, '$.time_left', 'x')" << all << "Player 2";
    }
    void aDamagedMatchIsRecoveredAsFarAsItCanBeRead()
    {
        QFETCH(const QString, damage);
        SetAsideModel &screen = setAsideAfter("UPDATE unfinished_matches SET " + damage + ';');
        const QStringList before = rows("SELECT * FROM set_aside_matches");
        QCOMPARE(before.size(), 1);
        screen.recover(0);
        QTEST(m_app->steps(), "steps");
        QTEST(text(match().plan().seats.second.name), "black");
        QCOMPARE(rows("SELECT * FROM set_aside_matches"), before);
        match().resign(1);
        QCOMPARE(rows("SELECT profile_id, result FROM matches"), QStringList{"3|win"});
    }

    void aDisplacedMatchChangesPlacesWithTheOther()
    {
        setAsideAfter("INSERT INTO set_aside_matches (profile_id, game_key, uid, seats, record, "
                      "duration_ms, started_at, updated_at, reason) SELECT profile_id, game_key, "
                      "'other', seats, replace(record, 'b8c6', 'a7a6'), 0, 1, 1, 'displaced' "
                      "FROM unfinished_matches;")
            .recover(0);
        QCOMPARE(m_app->steps(), "e2e4 e7e5 g1f3 a7a6");
        QCOMPARE(rows("SELECT uid FROM unfinished_matches"), QStringList{"other"});
        QCOMPARE(rows("SELECT reason FROM set_aside_matches WHERE record LIKE '%b8c6%'"),
                 QStringList{"displaced"});
    }

    void whatCannotBeReadCanBeExportedAndDeleted()
    {
        SetAsideModel &screen = setAsideAfter("UPDATE unfinished_matches SET record = '{\"e4';");
        screen.recover(0);
        QVERIFY(screen.property("news").toString().startsWith("No move of that match"));
        screen.askToExport(0);
        screen.exporter()->write(m_file->sibling("lost.json"), false);
        m_app->settle();
        QCOMPARE(QJsonDocument::fromJson(bytesOf(m_file->sibling("lost.json")))["record"], "{\"e4");
        screen.askToDelete(0);
        screen.remove();
        QCOMPARE(rows("SELECT id FROM set_aside_matches"), QStringList());
        QCOMPARE(screen.table()->rows()->rowCount(), 0);
    }
};

QTEST_MAIN(RecordsTest)
#include "RecordsTest.moc"
