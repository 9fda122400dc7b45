// Files on a full disk, among other users, and behind locks that were left over.
#include "services/storage/FileLock.h"
#include "services/storage/HistoryCsv.h"
#include "services/storage/RefereeFile.h"
#include "services/storage/SafeFile.h"
#include "services/storage/SeatFolder.h"
#include "support/StorageSupport.h"

#include <QSysInfo>
#include <QTest>

#include <csignal>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

/// As on a full disk, a write that goes past the size is cut short, and only the next one fails.
template <class Work>
void withRoomFor(rlim_t bytes, const Work &work)
{
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{bytes, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    work();
    setrlimit(RLIMIT_FSIZE, &usual);
}

QStringList matchesIn(const QString &path)
{
    Database database(path, Database::Access::ReadOnly);
    return rowsOf(database, "SELECT id, result, completed_at FROM matches");
}

QString modeOf(const QString &path)
{
    struct stat status {};
    return stat(QFile::encodeName(path), &status) == 0 ? QString::number(status.st_mode & 0777U, 8)
                                                       : "missing";
}

void setMode(const QString &path, mode_t mode)
{
    QCOMPARE(chmod(QFile::encodeName(path), mode), 0);
}

KeptSeat aSeat()
{
    return {"one", QUrl("ws://127.0.0.1:1"), "token"};
}

bool anySeat(const KeptSeat &)
{
    return true;
}

} // namespace

class SafeFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { umask(022); }

    void aFullDiskLeavesNoBackupAndNoUpgrade()
    {
        const ScratchFile file(4);
        QString failure;
        withRoomFor(20'000, [&] { failure = failureOf([&] { DataFile::open(file.path()); }); });
        QVERIFY2(failure.contains("its backup could not be written"), qPrintable(failure));
        QCOMPARE(file.filesInFolder().size(), 1);
        QCOMPARE(bytesOf(file.path()), bytesOf(oldFile(4)));
    }

    void aBackupHasTheRowsThatAreStillInALog()
    {
        const ScratchFile file(4);
        Database writer(file.path());
        writer.run("PRAGMA journal_mode = WAL");
        Database reader(file.path());
        reader.runScript("BEGIN; SELECT * FROM matches;");
        writer.run("UPDATE matches SET completed_at = completed_at + 1");
        const QStringList matches = matchesIn(file.path());
        DataFile::open(file.path());
        QCOMPARE(matchesIn(file.path() + ".v4.bak"), matches);
    }

    void aBackupThatWasCutOffGivesUpItsName()
    {
        const ScratchFile file(4);
        const QByteArray stump = bytesOf(oldFile(4)).first(20'000);
        writeBytes(file.path() + ".v4.bak", stump);
        DataFile::open(file.path());
        QCOMPARE(matchesIn(file.path() + ".v4.bak"), matchesIn(file.path()));
        QCOMPARE(bytesOf(file.path() + ".v4.bak.damaged"), stump);
    }

    void aWriteThatIsCutShortReplacesNothing_data()
    {
        QTest::addColumn<int>("size");
        QTest::newRow("held in the buffer") << 2000;
        QTest::newRow("past the buffer") << 200'000;
    }
    void aWriteThatIsCutShortReplacesNothing()
    {
        QFETCH(const int, size);
        const ScratchFile place;
        writeBytes(place.path(), "precious");
        QString problem;
        withRoomFor(1000, [&] {
            SafeFile file(place.path());
            file.write(QByteArray(size, 'x'));
            problem = file.commit();
        });
        QVERIFY(!problem.isEmpty());
        QCOMPARE(bytesOf(place.path()), "precious");
        QCOMPARE(place.filesInFolder().size(), 1);
    }

    void anExportWhoseLastRowIsCutShortIsRefused()
    {
        const ScratchFile place;
        const auto database = DataFile::open(DataPlace::inMemory);
        const Profile owner = ProfileRepository(*database).list().active;
        StoredMatch match = finishedMatch("go", Verdict::Win);
        match.opponentName = QString(50'000, 'x');
        MatchRepository(*database).add(owner, match);
        QString failure;
        withRoomFor(30'000, [&] {
            failure = failureOf([&] { exportHistory(*database, owner, place.path()); });
        });
        QVERIFY(failure.contains("was not written"));
        QCOMPARE(place.filesInFolder(), QStringList());
    }

    void newFilesArePrivate()
    {
        const ScratchFile place;
        const QString data = place.sibling("new/data.db");
        DataFile::open(data);
        SeatFolder seats;
        seats.placeBeside(data);
        seats.keep(aSeat());
        const RefereeFile hosted(seats.refereePath());
        for (const QString &folder : {place.sibling("new"), data + ".network"})
            QCOMPARE(modeOf(folder), "700");
        for (const QString &file : {data, data + ".network/one.seat", seats.refereePath()})
            QCOMPARE(modeOf(file), "600");
    }

    void olderFilesBecomePrivateUnlessTheyAreSharedOnPurpose()
    {
        const ScratchFile file(4);
        writeBytes(file.path() + ".v3.bak", "older");
        DataFile::open(file.path());
        for (const char *ending : {"", ".v3.bak", ".v4.bak"})
            QCOMPARE(modeOf(file.path() + ending), "600");
        QCOMPARE(modeOf(file.sibling(".")), "755");
        setMode(file.path(), 0660);
        DataFile::open(file.path());
        QCOMPARE(modeOf(file.path()), "660");
    }

    void aFallbackFolderMustBeTheUsersOwn_data()
    {
        QTest::addColumn<QString>("planted");
        QTest::newRow("a link") << "";
        QTest::newRow("another's folder") << "GameVerseArena";
        QTest::newRow("another's file") << "GameVerseArena/gameverse.db";
    }
    void aFallbackFolderMustBeTheUsersOwn()
    {
        QFETCH(const QString, planted);
        if (!planted.isEmpty() && geteuid() != 0)
            QSKIP("Only root can give a file to another user");
        const QTemporaryDir temporary;
        const QByteArray usual = QFile::encodeName(QDir::tempPath());
        qunsetenv("HOME");
        qunsetenv("XDG_DATA_HOME");
        qputenv("TMPDIR", QFile::encodeName(temporary.path()));
        const auto restore = qScopeGuard([&] { qputenv("TMPDIR", usual); });
        const QString path = DataPlace::defaultPath();
        DataFile::open(path);
        SeatFolder seats;
        seats.placeBeside(path);
        seats.keep(aSeat());
        QVERIFY(seats.take(anySeat));

        if (planted.isEmpty()) {
            QVERIFY(QDir(temporary.path()).rename("GameVerseArena", "elsewhere"));
            QVERIFY(QFile::link("elsewhere", temporary.filePath("GameVerseArena")));
        } else {
            QCOMPARE(chown(QFile::encodeName(temporary.filePath(planted)), 1, 1), 0);
        }
        QVERIFY(failureOf([&] { DataFile::open(path); }).contains("not yours alone"));
        QVERIFY(failureOf([] {
                    const RefereeFile file(RefereeFile::defaultPath());
                }).contains("not yours alone"));
        seats.placeBeside(path);
        QVERIFY(!seats.take(anySeat));
    }

    void aLockThatNobodyHoldsStopsNothing_data()
    {
        QTest::addColumn<QByteArray>("host");
        QTest::newRow("our own process id") << QSysInfo::machineHostName().toUtf8();
        QTest::newRow("another computer") << QByteArray("elsewhere");
    }
    void aLockThatNobodyHoldsStopsNothing()
    {
        QFETCH(const QByteArray, host);
        const QByteArray stale = QByteArray::number(QCoreApplication::applicationPid())
            + "\nSafeFilesTest\n" + host + '\n';
        const ScratchFile file;
        writeBytes(file.path() + ".lock", stale);
        const RefereeFile referee(file.path());
        QTest::qSleep(200);
        QVERIFY(!FileLock(file.path()).take());

        SeatFolder seats;
        seats.placeBeside(file.path());
        seats.keep(aSeat());
        seats.release();
        writeBytes(file.path() + ".network/one.seat.lock", stale);
        QVERIFY(seats.take(anySeat));
    }
};

QTEST_GUILESS_MAIN(SafeFilesTest)
#include "SafeFilesTest.moc"
