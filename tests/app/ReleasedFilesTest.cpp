// The files that released programs wrote open whole.
#include "services/storage/RecordJson.h"
#include "support/AppSupport.h"
#include "support/NetworkSupport.h"
#include "support/TestSupport.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

QByteArray released(const QString &name)
{
    return bytesOf(TEST_DATA_DIR "/released/" + name);
}

QStringList rowsIn(const QString &path, const QString &sql)
{
    Database database(path);
    return rowsOf(database, sql);
}

} // namespace

class ReleasedFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlayersFileOpensWhole_data()
    {
        QTest::addColumn<int>("matches");
        QTest::addColumn<int>("kept");
        QTest::addColumn<QString>("rated");
        QTest::newRow("v5-every-game.db")
            << 21 << 0 << "ping_pong subwords trivia classic_tic_tac_toe";
        QTest::newRow("v5-family.db") << 13 << 3 << "subwords ping_pong";
        QTest::newRow("v5-kept-matches.db") << 1 << 6 << "subwords";
    }
    void aPlayersFileOpensWhole()
    {
        QFETCH(const QString, rated);
        const ScratchFile file;
        writeBytes(file.path(), released(QTest::currentDataTag()));
        const QStringList before = releasedRowsOf(file.path());
        const QStringList whole = contentsOf(file.path());
        const RunningApp app(file.path());
        QVERIFY2(app.dataFile()->isReady(), qPrintable(app.dataFile()->problem()));
        QCOMPARE(releasedRowsOf(file.path()), before);
        QCOMPARE(contentsOf(file.path() + ".v5.bak"), whole);
        QCOMPARE(
            rowsIn(file.path(), "SELECT game_key FROM matches WHERE rated ORDER BY id").join(' '),
            rated);

        int matches = 0;
        int kept = 0;
        for (int row = 0; row < rowsIn(file.path(), "SELECT id FROM profiles").size(); ++row) {
            app.profiles()->activate(row);
            app.settle();
            app.openStatistics(row);
            app.settle();
            matches += app.statistics()->statistics().overall().matches();
            for (const QString &key : app.kept()->summaries().keys()) {
                const QStringList steps =
                    rowsIn(file.path(),
                           QString("SELECT value FROM unfinished_matches, json_each(record, "
                                   "'$.rounds[0]') WHERE game_key = '%1' AND profile_id = %2")
                               .arg(key)
                               .arg(app.profiles()->active()->id));
                app.resume(key);
                QCOMPARE(key == "trivia" ? text(joined(app.trivia()->game().match.steps(), " "))
                                         : app.steps(),
                         steps.join(' '));
                app.openMenu();
                ++kept;
            }
        }
        QTEST(matches, "matches");
        QTEST(kept, "kept");
        QCOMPARE(app.kept()->damage(), "");

        for (const QString &record : rowsIn(file.path(),
                                            "SELECT record FROM matches WHERE game_key NOT IN "
                                            "('ping_pong', 'subwords', 'trivia')"))
            QVERIFY2(std::holds_alternative<Match>(matchFromJson(record)), qPrintable(record));
    }

    void aServersFileGivesEverySeatBack()
    {
        LocalReferee referee;
        referee.stop();
        QVERIFY(QFile::remove(referee.file.path()));
        writeBytes(referee.file.path(), released("server-v1.db"));
        referee.start();
        const QJsonArray games = QJsonDocument::fromJson(released("server-v1.json")).array();
        QCOMPARE(games.size(), 4);
        for (const auto &entry : games) {
            const QJsonObject game = entry.toObject();
            for (const auto &token : game["tokens"].toArray()) {
                const QJsonObject news =
                    RawClient(referee.port()).ask("resume", {{"token", token}});
                QCOMPARE(news["state"], "active");
                QCOMPARE(news["game"], game["game"]);
                QCOMPARE(news["steps"], game["steps"]);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ReleasedFilesTest)
#include "ReleasedFilesTest.moc"
