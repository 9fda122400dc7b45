// The window's command line, through the real program and without a display.
#include <QProcess>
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
        QTest::newRow("stray argument") << QStringList{"sus"} << 2 << "'sus'";
        QTest::newRow("missing value") << QStringList{"--game"} << 2 << "'--game'";
        QTest::newRow("no file name") << QStringList{"--database="} << 2 << "needs a file name";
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
};

QTEST_GUILESS_MAIN(OptionsTest)
#include "OptionsTest.moc"
