// The `analyse` command, run as a script would run it.
#include <QProcess>
#include <QTest>

namespace {

struct Run {
    int status = -1;
    QList<QStringList> rows;
    QString errors;
};

Run runInShell(const QString &command)
{
    QProcess process;
    process.start("sh", {"-c", command});
    if (!process.waitForFinished(120'000))
        return {};
    Run run{process.exitCode(), {}, process.readAllStandardError()};
    for (const QString &line :
         QString(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts))
        run.rows << line.split('\t');
    return run;
}

Run analyse(const QString &arguments)
{
    return runInShell("exec \"$CONSOLE_PROGRAM\" analyse " + arguments);
}

} // namespace

class ConsoleAnalyseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void endsWhenAllIsProven_data()
    {
        QTest::addColumn<QString>("last");
        QTest::newRow("classic_tic_tac_toe a1 b1 a2 b2") << "1|100|-|win 1|a3";
        QTest::newRow("classic_tic_tac_toe a1 b2 a2 --lines 2") << "2|0|-|loss 1|";
        QTest::newRow("sus a3 b3 c3 a2 b2 c2 a1 b1") << "1|100|400|win|c1";
        QTest::newRow("memory_xo a1 c3 a2 b2") << "1|100|-|win 1|a3";
        QTest::newRow("infinity_xo --variant nine") << "1|50|-|draw|";
        QTest::newRow("four_in_a_row") << "1|100|-|win 21|4 ";
    }

    void endsWhenAllIsProven()
    {
        QFETCH(const QString, last);
        const Run run = analyse(QTest::currentDataTag());
        QCOMPARE(run.errors, "");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.rows.last().size(), 7);
        QCOMPARE(run.rows.last().mid(2).join('|').left(last.size()), last);
    }

    void printsEachLineOfEachDepth()
    {
        const Run run = analyse("ultimate_xo e5 --depth 3 --lines 2");
        QStringList places;
        for (const QStringList &row : run.rows)
            places << row[0] + '.' + row[2];
        QCOMPARE(places.join(' '), "1.1 1.2 2.1 2.2 3.1 3.2");
        QCOMPARE(run.status, 0);
    }

    void stopsAtTheFirstReportOfSoManyPositions()
    {
        const Run run = analyse("diamond --positions 20000");
        QVERIFY(run.rows.size() > 1);
        QVERIFY(run.rows.last()[1].toInt() >= 20'000);
        QVERIFY(run.rows[run.rows.size() - 2][1].toInt() < 20'000);
    }

    void answersHoweverShortItsTime()
    {
        const Run run = analyse("chess --fen '4k3/pp6/8/8/8/8/PP6/4K2R w K - 0 1' --movetime 1");
        QCOMPARE(run.status, 0);
        QVERIFY(!run.rows.isEmpty());
    }

    void endsWhenItsOutputIsClosed()
    {
        for (const QString signal : {"", "trap '' PIPE; "}) {
            const Run run =
                runInShell(signal + "\"$CONSOLE_PROGRAM\" analyse ultimate_xo | head -n 1");
            QCOMPARE(run.status, 0);
            QCOMPARE(run.rows.size(), 1);
        }
    }

    void refuses_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("four_in_a_row 1212121") << 1 << "the game is over";
        QTest::newRow("obstacle_tic_tac_toe a1 b1") << 1 << "a chance step comes next";
        QTest::newRow("subwords") << 1 << "subwords";
        QTest::newRow("sus z9") << 1 << "z9";
        QTest::newRow("sus --lines 0") << 2 << "--lines";
        QTest::newRow("sus --threads 257") << 2 << "from 1 to 256";
        QTest::newRow("sus --depth two") << 2 << "--depth";
        QTest::newRow("sus --movetime 1.5") << 2 << "--movetime";
        QTest::newRow("sus --positions=-1") << 2 << "--positions";
    }

    void refuses()
    {
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const Run run = analyse(QTest::currentDataTag());
        QCOMPARE(run.status, status);
        QVERIFY2(run.errors.contains(cause, Qt::CaseInsensitive), qPrintable(run.errors));
        QVERIFY(run.rows.isEmpty());
    }
};

QTEST_GUILESS_MAIN(ConsoleAnalyseTest)
#include "ConsoleAnalyseTest.moc"
