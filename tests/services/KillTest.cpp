// A writer that is killed at any moment leaves a sound file, with every match that it confirmed.
#include "support/StorageSupport.h"
#include "support/TestSupport.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTest>

#include <iostream>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

/// Opens the file, upgrading it, and then saves for ever. It prints each match once it is saved.
[[noreturn]] void writeUntilKilled(const QString &path, bool saves)
{
    Database(DataPlace::inMemory).version(); // Loads the driver before the clock starts.
    std::cout << "starting" << std::endl;
    const auto database = DataFile::open(path);
    const Profile owner = ProfileRepository(*database).list().active;
    std::cout << "opened" << std::endl;
    if (!saves)
        QThread::sleep(60);
    for (;;) {
        const StoredMatch match = finishedMatch("sus", Verdict::Win);
        MatchRepository(*database).add(owner, match);
        std::cout << match.uid.toStdString() << std::endl;
    }
}

void startWriter(QProcess &writer, const QString &path, const QString &task = "--write")
{
    writer.start(QCoreApplication::applicationFilePath(), {task, path});
    writer.waitForReadyRead();
}

int microsecondsToOpen(QProcess &writer)
{
    QElapsedTimer clock;
    clock.start();
    while (!writer.peek(100).contains("opened") && writer.waitForReadyRead()) {
    }
    return static_cast<int>(clock.nsecsElapsed() / 1000) + 1;
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void nothingConfirmedIsLost()
    {
        Random random(1);
        int upgradeMicroseconds = 0;
        int killedUpgrading = 0;
        qsizetype confirmedInAll = 0;
        for (int kill = 0; kill < repetitions(200, 2000); ++kill) {
            const int version = 1 + random.below(4);
            const ScratchFile file(version);
            QProcess writer;
            startWriter(writer, file.path());
            // Every other kill waits for the upgrade, which also times one for the next kill.
            if (kill % 2 == 0)
                upgradeMicroseconds = microsecondsToOpen(writer);
            QThread::usleep(static_cast<unsigned>(random.below(upgradeMicroseconds)));
            QCOMPARE(writer.state(), QProcess::Running);
            writer.kill();
            QVERIFY(writer.waitForFinished());

            const QString output = QString::fromUtf8(writer.readAll()).remove('\r');
            const QStringList confirmed = output.split('\n').filter("}");
            killedUpgrading += output.contains("opened") ? 0 : 1;
            confirmedInAll += confirmed.size();

            const auto database = DataFile::open(file.path());
            QCOMPARE(rowsOf(*database, "PRAGMA integrity_check"), QStringList{"ok"});
            QCOMPARE(rowsOf(*database, "PRAGMA foreign_key_check"), QStringList());
            QCOMPARE(rowsOf(*database, "SELECT id FROM matches WHERE uid IS NULL").size(),
                     version == 1 ? 0 : 60);
            const QStringList saved =
                rowsOf(*database, "SELECT uid FROM matches WHERE uid NOT NULL ORDER BY id");
            QCOMPARE(saved.mid(0, confirmed.size()), confirmed);
            QVERIFY(saved.size() <= confirmed.size() + 1);
            QCOMPARE(contentsOf(file.path() + QString(".v%1.bak").arg(version)),
                     contentsOf(oldFile(version)));
        }
        qInfo() << killedUpgrading << "kills fell in an upgrade;" << confirmedInAll
                << "saves were confirmed";
        QVERIFY(killedUpgrading > 0 && confirmedInAll > 0);
    }

    void aReleasedFileLosesNoRowToAKillInItsUpgrade()
    {
        Random random(1);
        int cutShort = 0;
        for (const char *name : {"every-game", "family", "kept-matches"}) {
            const QString released = QString(TEST_DATA_DIR "/released/v5-%1.db").arg(name);
            int microseconds = 0;
            for (int kill = 0; kill < repetitions(20, 300); ++kill) {
                const ScratchFile file;
                writeBytes(file.path(), bytesOf(released));
                QProcess upgrader;
                startWriter(upgrader, file.path(), "--open");
                if (kill == 0)
                    microseconds = microsecondsToOpen(upgrader);
                QThread::usleep(static_cast<unsigned>(random.below(microseconds)));
                upgrader.kill();
                QVERIFY(upgrader.waitForFinished());
                cutShort += upgrader.readAll().contains("opened") ? 0 : 1;

                QCOMPARE(rowsOf(*DataFile::open(file.path()), "PRAGMA integrity_check"),
                         QStringList{"ok"});
                QCOMPARE(releasedRowsOf(file.path()), releasedRowsOf(released));
                QCOMPARE(contentsOf(file.path() + ".v5.bak"), contentsOf(released));
            }
        }
        qInfo() << cutShort << "kills fell in an upgrade";
        QVERIFY(cutShort > 0);
    }
};

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    if (const QString task = QCoreApplication::arguments().value(1);
        task == "--write" || task == "--open")
        writeUntilKilled(QCoreApplication::arguments().value(2), task == "--write");
    KillTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "KillTest.moc"
