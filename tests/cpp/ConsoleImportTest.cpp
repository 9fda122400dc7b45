// The import command, run as a script would run it.
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

class ConsoleImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void printsALineAGame()
    {
        QCOMPARE(
            imported(fileWith("a.pgn", "1. e4 e5 1-0\n[FEN \"7k/8/8/8/8/8/8/KQ6 b - - 0 1\"] *")),
            "chess\t-\tfirst\t-\te2e4 e7e5\n"
            "chess\t-\tongoing\t7k/8/8/8/8/8/8/KQ6 b - - 0 1\t\nstatus 0\n");
        QCOMPARE(imported(fileWith("a.pdn", "1. 11-15 22-18 2. 15x22 1/2-1/2")),
                 "draughts\tenglish\tdraw\t-\t11-15 22-18 15x22\nstatus 0\n");
        QCOMPARE(imported(fileWith("a.sgf", "(;SZ[9]HA[2]RE[W+R];W[ee];B[])")),
                 "go\t9\tsecond\tW:Bc3,g7:W\te5 pass\nstatus 0\n");
    }

    void reportsABadGameAndPrintsTheOthers()
    {
        QCOMPARE(imported(fileWith("b.pgn", "1. d4 *\n1. e4\n) *\n1. c4 *")),
                 "chess\t-\tongoing\t-\td2d4\nchess\t-\tongoing\t-\tc2c4\nstatus 1\n"
                 "error: b.pgn:3: game 2: A bracket closes a variation that was not opened.\n");
    }

    void aNoticeIsNoError()
    {
        QCOMPARE(imported(fileWith("c.pgn", "\n1. d4 -- *")),
                 "chess\t-\tongoing\t-\td2d4\nstatus 0\nnotice: c.pgn:2: game 1: "
                 "Move 1 is a null move (--), so the game is read only up to there.\n");
    }

    void refusesWhatIsNoGameFile()
    {
        QCOMPARE(imported("gone.pgn"), "status 1\nerror: gone.pgn: No such file or directory.\n");
        QCOMPARE(imported("."), "status 1\nerror: .: This is a folder, not a file.\n");
        QCOMPARE(imported(fileWith("d.pgn", "")), "status 1\nerror: d.pgn: The file is empty.\n");
        QVERIFY(QFile::resize(m_folder.filePath("d.pgn"), 65 << 20));
        QCOMPARE(imported("d.pgn"), "status 1\nerror: d.pgn: The file is larger than 64 MB.\n");
    }

    void readsAPipeUpToTheLimit()
    {
        if (!QFile::exists("/dev/stdin"))
            QSKIP("This system has no name for standard input");
        QCOMPARE(imported("/dev/stdin", "(;B[aa])"), "go\t19\tongoing\t-\ta19\nstatus 0\n");
        QCOMPARE(imported("/dev/stdin", QByteArray(65 << 20, ' ')),
                 "status 1\nerror: /dev/stdin: The file is larger than 64 MB.\n");
    }

private:
    QString fileWith(const QString &name, const QByteArray &bytes)
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? name : "";
    }

    /// Standard output, the exit status, then standard error.
    QString imported(const QString &path, const QByteArray &input = {})
    {
        QProcess program;
        program.setWorkingDirectory(m_folder.path());
        program.start(qEnvironmentVariable("CONSOLE_PROGRAM"), {"import", path});
        program.write(input);
        program.closeWriteChannel();
        if (!program.waitForFinished() || program.exitStatus() == QProcess::CrashExit)
            return program.errorString();
        return program.readAllStandardOutput() + "status " + QByteArray::number(program.exitCode())
            + '\n' + program.readAllStandardError();
    }

    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(ConsoleImportTest)
#include "ConsoleImportTest.moc"
