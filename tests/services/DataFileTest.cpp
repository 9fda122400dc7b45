// Creating, upgrading and refusing data files.
#include "services/storage/Schema.h"
#include "support/StorageSupport.h"

#include <QTest>

#include <future>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

/// Columns with their types, keys and null rules, then references and indexes.
QStringList formatOf(Database &database)
{
    return rowsOf(database,
                  "SELECT t.name, c.name, upper(c.type), c.\"notnull\" OR c.pk, c.pk "
                  "FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table' "
                  "ORDER BY t.name, c.cid")
        + rowsOf(database,
                 "SELECT t.name, k.\"from\", k.\"table\", k.on_delete "
                 "FROM sqlite_master t, pragma_foreign_key_list(t.name) k ORDER BY t.name")
        + rowsOf(database,
                 "SELECT i.name, c.name, c.desc, upper(c.coll) FROM sqlite_master i, "
                 "pragma_index_xinfo(i.name) c WHERE i.type = 'index' ORDER BY i.name, c.seqno")
        + rowsOf(database, "SELECT * FROM pragma_user_version, pragma_application_id");
}

void buildUpTo(Database &database, int version)
{
    for (int step = 1; step <= version; ++step)
        schema::applyStep(database, step);
}

void runOn(const QString &path, const QString &script)
{
    Database(path).runScript(script);
}

void addOldVersions()
{
    QTest::addColumn<int>("version");
    for (int version = 1; version <= 4; ++version)
        QTest::addRow("version %d", version) << version;
}

} // namespace

using Spoiler = void (*)(const QString &path);
Q_DECLARE_METATYPE(Spoiler)

class DataFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachStepGivesTheEarlierProgramsFormat_data() { addOldVersions(); }
    void eachStepGivesTheEarlierProgramsFormat()
    {
        QFETCH(const int, version);
        const ScratchFile file(version);
        Database theirs(file.path());
        Database ours(DataPlace::inMemory);
        buildUpTo(ours, version);
        QCOMPARE(formatOf(ours), formatOf(theirs));
    }

    void theListsOfKeysOpenUpStepByStep_data()
    {
        QTest::addColumn<QString>("change");
        QTest::addColumn<int>("allowedFrom");
        QTest::newRow("a board game") << "game_key = 'diamond'" << 4;
        QTest::newRow("Standard") << "difficulty_key = 'standard'" << 4;
        QTest::newRow("a new game") << "game_key = 'go'" << 5;
        QTest::newRow("a new mode") << "mode_key = 'network'" << 5;
        QTest::newRow("a new level") << "difficulty_key = 'expert'" << 5;
        QTest::newRow("no result") << "result = 'tie'" << 99;
        QTest::newRow("negative time") << "duration_ms = -1" << 99;
        QTest::newRow("ends before it starts") << "completed_at = 4" << 99;
    }
    void theListsOfKeysOpenUpStepByStep()
    {
        QFETCH(const QString, change);
        QFETCH(const int, allowedFrom);
        Database database(DataPlace::inMemory);
        buildUpTo(database, 2);
        database.run("INSERT INTO matches VALUES (1, 1, 'ping_pong', 'human_vs_human', 'B', 'A', "
                     "NULL, NULL, 'win', NULL, NULL, NULL, 'none', 'single', 0, 5, 5)");
        for (int version = 3; version <= schema::currentVersion; ++version) {
            schema::applyStep(database, version);
            const QString failure =
                failureOf([&] { database.run("UPDATE matches SET " + change); });
            QCOMPARE(failure.contains("CHECK"), version < allowedFrom);
        }
    }

    void anOldFileUpgradesWithEveryRow_data() { addOldVersions(); }
    void anOldFileUpgradesWithEveryRow()
    {
        QFETCH(const int, version);
        const ScratchFile file(version);
        const auto upgraded = DataFile::open(file.path());
        const QString backup = file.path() + QString(".v%1.bak").arg(version);
        QCOMPARE(contentsOf(backup), contentsOf(oldFile(version)));
        QCOMPARE(file.filesInFolder().size(), 2);

        Database old(backup);
        for (const QString &table :
             rowsOf(old, "SELECT name FROM sqlite_master WHERE type = 'table'")) {
            const QString columns =
                rowsOf(old, QString("SELECT name FROM pragma_table_info('%1')").arg(table))
                    .join(',');
            const QString everything =
                QString("SELECT %1 FROM %2 ORDER BY 1, 2").arg(columns, table);
            QVERIFY(!rowsOf(old, everything).isEmpty());
            QCOMPARE(rowsOf(*upgraded, everything), rowsOf(old, everything));
        }
        QCOMPARE(formatOf(*upgraded), formatOf(*DataFile::open(DataPlace::inMemory)));
        QCOMPARE(ProfileRepository(*upgraded).list().active.name, "Zoë");
    }

    void aNewFileHasOnePlayerAndNoBackup()
    {
        const ScratchFile place;
        const QString path = place.sibling("not/yet/there.db");
        const ProfileList profiles = ProfileRepository(*DataFile::open(path)).list();
        QCOMPARE(profiles.all.size(), 1);
        QCOMPARE(profiles.active.name, "Player 1");
        QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files), QStringList{"there.db"});
    }

    void openingACurrentFileWritesNothing()
    {
        const ScratchFile file(4);
        DataFile::open(file.path());
        const QByteArray before = bytesOf(file.path());
        DataFile::open(file.path());
        QCOMPARE(bytesOf(file.path()), before);
    }

    void anEarlierBackupIsNeverReplaced()
    {
        const ScratchFile file(4);
        writeBytes(file.path() + ".v4.bak", "precious");
        DataFile::open(file.path());
        QCOMPARE(bytesOf(file.path() + ".v4.bak"), "precious");
        QCOMPARE(contentsOf(file.path() + ".v4-2.bak"), contentsOf(oldFile(4)));
    }

    void anUpgradeThatIsRepeatedMakesNoSecondBackup()
    {
        const ScratchFile file(4);
        DataFile::open(file.path());
        QVERIFY(QFile::remove(file.path()) && QFile::copy(oldFile(4), file.path()));
        DataFile::open(file.path());
        QCOMPARE(file.filesInFolder().size(), 2);
    }

    void anUpgradeTellsOfEachStage()
    {
        const ScratchFile file(3);
        QStringList told;
        const auto note = [&](int done, int stages) {
            told << QString("%1/%2").arg(done).arg(stages);
        };
        DataFile::open(file.path(), note);
        DataFile::open(file.path(), note);
        DataFile::open(file.sibling("new.db"), note);
        const int stages = schema::currentVersion - 3 + 2; // The steps, the backup and the check.
        QCOMPARE(told.size(), stages);
        for (int done = 0; done < stages; ++done)
            QCOMPARE(told[done], QString("%1/%2").arg(done).arg(stages));
    }

    void withoutABackupThereIsNoUpgrade()
    {
        const ScratchFile file(3);
        QVERIFY(QDir().mkpath(file.path() + ".v3.part/in the way"));
        QVERIFY(failureOf([&] { DataFile::open(file.path()); }).contains("its backup"));
        QCOMPARE(bytesOf(file.path()), bytesOf(oldFile(3)));
    }

    void twoCopiesUpgradeOneFileAtOnce_data() { addOldVersions(); }
    void twoCopiesUpgradeOneFileAtOnce()
    {
        QFETCH(const int, version);
        const ScratchFile file(version);
        const auto open = [&] { return failureOf([&] { DataFile::open(file.path()); }); };
        auto other = std::async(std::launch::async, open);
        QCOMPARE(open(), "");
        QCOMPARE(other.get(), "");
        QCOMPARE(contentsOf(file.path() + QString(".v%1.bak").arg(version)),
                 contentsOf(oldFile(version)));
        QCOMPARE(DataFile::open(file.path())->scalar("SELECT count(*) FROM matches").toInt(),
                 version == 1 ? 0 : 60);
    }

    void aFileThatIsNotOursToUseIsLeftAsItWas_data()
    {
        QTest::addColumn<Spoiler>("spoil");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const char *cause, Spoiler spoil) {
            QTest::newRow(name) << spoil << cause;
        };
        row("newer", "newer GameVerse Arena: its format is version 99",
            [](const QString &path) { DataFile::open(path)->run("PRAGMA user_version = 99"); });
        row("another program's", "another program's",
            [](const QString &path) { runOn(path, "CREATE TABLE notes (text);"); });
        row("another's, with our version and a table's name", "another program's",
            [](const QString &path) {
                runOn(path, "CREATE TABLE profiles (id); PRAGMA user_version = 1;");
            });
        row("another's, with a high version", "another program's", [](const QString &path) {
            runOn(path, "CREATE TABLE notes (text); PRAGMA user_version = 80;");
        });
        row("another's, and still empty", "another program's",
            [](const QString &path) { runOn(path, "PRAGMA application_id = 7;"); });
        row("another's, with a log left behind", "another program's", [](const QString &path) {
            Database live(path + ".live");
            live.runScript("PRAGMA journal_mode = WAL; CREATE TABLE notes (text);");
            QFile::copy(live.path(), path);
            QFile::copy(live.path() + "-wal", path + "-wal");
        });
        row("one byte", "not a database", [](const QString &path) { writeBytes(path, "\n"); });
        row("text", "not a database", [](const QString &path) {
            writeBytes(path, QByteArray("Dear diary. ").repeated(500));
        });
        row("cut short", "damaged",
            [](const QString &path) { writeBytes(path, bytesOf(oldFile(4)).chopped(9000)); });
        row("a page overwritten", "damaged", [](const QString &path) {
            writeBytes(path, bytesOf(oldFile(4)));
            writeBytes(path, QByteArray(4096, 'x'), qint64{7} * 4096);
        });
        row("a table missing", "damaged",
            [](const QString &path) { DataFile::open(path)->run("DROP TABLE matches"); });
    }
    void aFileThatIsNotOursToUseIsLeftAsItWas()
    {
        QFETCH(const Spoiler, spoil);
        QFETCH(const QString, cause);
        const ScratchFile file;
        spoil(file.path());
        const QByteArray before = bytesOf(file.path());

        const QString message = failureOf([&] { DataFile::open(file.path()); });
        QVERIFY2(message.contains(cause) && message.contains(QDir::toNativeSeparators(file.path())),
                 qPrintable(message));
        QCOMPARE(bytesOf(file.path()), before);
        QCOMPARE(file.filesInFolder().filter(".bak"), QStringList());
    }

    void aFolderIsNoFile()
    {
        const QTemporaryDir folder;
        QVERIFY(failureOf([&] { DataFile::open(folder.path()); }).contains("is a folder"));
    }

    void aFileUpgradedUnderUsIsNotWritten()
    {
        const ScratchFile file;
        const auto database = DataFile::open(file.path());
        runOn(file.path(), "PRAGMA user_version = 99;");
        QVERIFY(failureOf([&] {
                    ProfileRepository(*database).create("Ada", 1);
                }).contains("another version"));
        QCOMPARE(ProfileRepository(*database).list().all.size(), 1);
    }

    void theDefaultPathFollowsTheEnvironment()
    {
#ifdef Q_OS_WIN
        _wputenv(L"LOCALAPPDATA=C:\\dätä");
        QCOMPARE(DataPlace::defaultPath(), "C:/dätä/GameVerseArena/gameverse.db");
        qunsetenv("LOCALAPPDATA");
#else
        qputenv("XDG_DATA_HOME", "/dätä");
        qputenv("HOME", "/home/a b");
        QCOMPARE(DataPlace::defaultPath(), "/dätä/GameVerseArena/gameverse.db");
        qputenv("XDG_DATA_HOME", "");
        QCOMPARE(DataPlace::defaultPath(), "/home/a b/.local/share/GameVerseArena/gameverse.db");
        qunsetenv("HOME");
#endif
        QCOMPARE(DataPlace::defaultPath(), QDir::tempPath() + "/GameVerseArena/gameverse.db");
    }
};

QTEST_GUILESS_MAIN(DataFileTest)
#include "DataFileTest.moc"
