// The commands that read a file, import, review and pack, and puzzles, run as a script would run
// them.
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
                 "Move 1 is a null move (--), so the main line ends there.\n");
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

    void reviewsTheFirstGameALineAMove()
    {
        const QString printed = run("review", fileWith("r.pgn", "1. f3 e5 2. g4 a6 *\n1. e4 ) *"));
        QVERIFY2(printed.contains(QRegularExpression(
                     "^1\tf2f3\t\\w+\t\\S+\n2\te7e5\t(best|good)\t-\n"
                     "3\tg2g4\tblunder\t\\w{4}\n4\ta7a6\tblunder\td8h4\nstatus 0\n$")),
                 qPrintable(printed));
        QCOMPARE(run("review", fileWith("s.pgn", "[Event \"No moves\"] *")), "status 0\n");
        QCOMPARE(run("review", fileWith("t.pgn", "1. e4\n) *\n1. c4 *")),
                 "status 1\n"
                 "error: t.pgn:2: game 1: A bracket closes a variation that was not opened.\n");
    }

    void printsAGamesPuzzles()
    {
        QVERIFY(run("puzzles", "chess")
                    .contains(QRegularExpression(R"(^\d+\t\S+ [wb] [^\t]+\t\w+\t\w+)")));
        QVERIFY(run("puzzles", "four_in_a_row")
                    .contains(QRegularExpression(R"(^\d+\t-\t[1-7 ]+\t[1-7 ]+\n)")));
        QCOMPARE(run("puzzles", "memory_xo"),
                 "status 1\nerror: only the board games that hide nothing have puzzles\n");
    }

    void printsAPackALineAQuestion()
    {
        const QByteArray header = "wrong 3;Wrong 2;Wrong 1;Answer;Question;Category;Difficulty\r\n";
        QCOMPARE(run("pack",
                     fileWith("a.csv",
                              header + "d;c;b;\xE9;\"Two\r\nlines?\"\r\n4;3;2;1;One?;Sums;HARD")),
                 "-\tmedium\tTwo lines?\té\tb\tc\td\nSums\thard\tOne?\t1\t2\t3\t4\nstatus 0\n"
                 "notice: a.csv: The file does not name its encoding, and was read as "
                 "Windows-1252. Choose another with --encoding.\n");
        QCOMPARE(run("pack", fileWith("b.csv", header + "4;3;2;1;Good?\n4;3;2;;Bad?")),
                 "status 1\nerror: b.csv: Row 3: The cell under \"Answer\" is empty.\n");
        QVERIFY(QFile::resize(m_folder.filePath("a.csv"), (10 << 20) + 1));
        QCOMPARE(run("pack", "a.csv"), "status 1\nerror: a.csv: The file is larger than 10 MB.\n");
    }

private:
    QString fileWith(const QString &name, const QByteArray &bytes)
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() ? name : "";
    }

    QString imported(const QString &path, const QByteArray &input = {})
    {
        return run("import", path, input);
    }

    /// Standard output, the exit status, then standard error.
    QString run(const QString &command, const QString &path, const QByteArray &input = {})
    {
        QProcess program;
        program.setWorkingDirectory(m_folder.path());
        program.start(qEnvironmentVariable("CONSOLE_PROGRAM"), {command, path});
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
