// The window's command line, through the real program and without a display.
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

class OptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answersWithoutAWindow_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        QTest::newRow("help") << QStringList{"--help"} << 0 << "--game <KEY>";
        QTest::newRow("version") << QStringList{"--version"} << 0 << "GameVerseArenaGUI 1.";
        QTest::newRow("unknown option") << QStringList{"--fast"} << 2 << "'fast'";
        const QString sample = TEST_DATA_DIR "/sample.pgn";
        QTest::newRow("two files") << QStringList{sample, "sus"} << 2 << "'sus'";
        QTest::newRow("missing file")
            << QStringList{"none.pgn"} << 1 << "no file '" + QDir::current().filePath("none.pgn");
        QTest::newRow("missing URL")
            << QStringList{"file:///no%20such.pgn"} << 1 << "no file '/no such.pgn'";
        QTest::newRow("folder") << QStringList{TEST_DATA_DIR} << 1 << "not an ordinary file";
        QTest::newRow("file and game") << QStringList{sample, "--game", "go"} << 2 << "'--game'";
        QTest::newRow("missing value") << QStringList{"--game"} << 2 << "'--game'";
        QTest::newRow("no file name") << QStringList{"--database="} << 2 << "needs a file name";
        const QString own =
            qEnvironmentVariable("XDG_DATA_HOME") + "/x/../GameVerseArena/gameverse.db";
        const QStringList smoke{"--smoke-test", TEST_DATA_DIR "/perft.tsv/pictures"};
        QTest::newRow("smoke test without a file") << smoke << 2 << "needs '--database'";
        QTest::newRow("smoke test on the player's file")
            << smoke + QStringList{"--database", own} << 1 << "player's own";
        QTest::newRow("smoke test on a file that exists")
            << smoke + QStringList{"--database", TEST_DATA_DIR "/version1.db"} << 1
            << "needs a new file";
        QTest::newRow("smoke test without a folder")
            << smoke + QStringList{"--database", "new.db"} << 1 << "cannot be made";
        QTest::newRow("unknown game") << QStringList{"--game", "polo"} << 1 << "no game 'polo'";
    }
    void answersWithoutAWindow()
    {
        QFETCH(const QStringList, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, text);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "none-that-exists");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(qEnvironmentVariable("WINDOW_PROGRAM"), arguments);
        QVERIFY(program.waitForFinished());

        const QString output = QString::fromUtf8(program.readAllStandardOutput());
        const QString errors = QString::fromUtf8(program.readAllStandardError());
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), status);
        QVERIFY2((status == 0 ? output : errors).contains(text), qPrintable(output + errors));
        QCOMPARE(status == 0 ? errors : output, "");
    }

    void aSmokeTestThatCannotSaveFails()
    {
        const QTemporaryDir folder;
        const QString nowhere = TEST_DATA_DIR "/perft.tsv/new.db";
        QProcess program;
        program.start(qEnvironmentVariable("WINDOW_PROGRAM"),
                      {"--smoke-test", folder.path(), "--silent-audio", "--database", nowhere});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 1);
        QFile log(folder.filePath("smoke-test.log"));
        QVERIFY(log.open(QIODevice::ReadOnly));
        QVERIFY(log.readAll().startsWith("FAILED: this is not so: The data file opens."));
    }
};

QTEST_GUILESS_MAIN(OptionsTest)
#include "OptionsTest.moc"
