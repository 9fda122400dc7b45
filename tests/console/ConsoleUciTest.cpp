// The chess engine, driven by UCI as another program would drive it.
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace {

class Engine {
public:
    Engine() { m_process.start(qEnvironmentVariable("CONSOLE_PROGRAM"), {"uci"}); }

    /// Sends the commands, and gives what is printed up to the line that begins with the reply.
    QString ask(const QByteArray &commands, const QByteArray &reply)
    {
        m_process.write(commands + '\n');
        QByteArray heard;
        while (m_process.canReadLine() || m_process.waitForReadyRead(patience)) {
            const QByteArray line = m_process.readLine();
            heard += line;
            if (line.startsWith(reply))
                return heard;
        }
        return "no reply";
    }

    /// Sends the last of the input, and gives the rest of the output.
    QString finish(const QByteArray &commands)
    {
        m_process.write(commands);
        m_process.closeWriteChannel();
        const bool ended = m_process.waitForFinished(patience)
            && m_process.exitStatus() == QProcess::NormalExit && m_process.exitCode() == 0;
        return ended ? m_process.readAll() : "no clean exit";
    }

private:
    static constexpr int patience = 60'000;

    QProcess m_process;
};

} // namespace

class ConsoleUciTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answers_data()
    {
        const auto row = [](const char *commands, const char *pattern) {
            QTest::newRow(commands) << pattern;
        };
        QTest::addColumn<QString>("pattern");
        row("uci",
            "^id name .+\nid author .+\noption name Level type combo default master var "
            "beginner.* var easy var easy\\+1 .*var medium .*var hard .*var "
            "master\n.+Seed.+\n.+Threads.+\n.+Hash.+\n.+MultiPV.+\nuciok\n$");
        row("\r;ucinewgame\r;noise isready\r;quit\r;isready", "^readyok\n$");
        row("go depth 3",
            R"(info depth 3 score cp -?\d+ nodes \d+ .*pv( \w{4})+\nbestmove \w{4}\n$)");
        row("go nodes 5000", " nodes 5000 .+\nbestmove ");
        row("go nodes 0", R"(\nbestmove \w{4}\n$)");
        row("go movetime 20", "\nbestmove ");
        row("go wtime 300 btime 900000000 winc 10 binc 10 movestogo 5", "\nbestmove ");
        row("position startpos moves e2e4;go wtime 900000000 btime -5", "\nbestmove .[78]");
        row("go infinite", "\nbestmove ");
        row("go depth 60;quit", "\nbestmove ");
        row("go depth 2;go depth 1", "depth 2 .+\nbestmove .+\ninfo depth 1 .+\nbestmove ");
        row("go depth 60", "\nbestmove ");
        row("go depth 60;go depth 60;stop;isready", "bestmove (.*\n)+bestmove .+\nreadyok\n$");
        row("go infinite;go depth 1", "bestmove .+\ninfo depth 1 .+\nbestmove ");
        row("go perft 12;stop", "^info string go perft was stopped");
        row("go perft 4;isready;quit", "Nodes searched: 197281\nreadyok\n$");
        row("setoption name MultiPV value 2;go depth 2",
            "depth 2 multipv 1 .+\ninfo depth 2 multipv 2 .+\nbestmove ");
        row("setoption name Threads value 3;setoption name Hash value 1;go depth 8",
            "^info depth 1 (.*\n)+info depth 8 .+\nbestmove ");
        row("setoption name level value Medium;go", R"( nodes \d{1,4} .+\nbestmove )");
        row("position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1;go", "mate 2 .+\nbestmove a1a6");
        row("position fen kbK5/pp6/1P6/8/8/8/8/R7 w moves a1a6;go mate 1", "mate -1 .+\nbestmove");
        row("position startpos moves f2f3 e7e5 g2g4 d8h4;go", "mate 0\nbestmove 0000\n$");
        row("position fen k7/8/1Q6/8/8/8/8/K7 b;go", "cp 0\nbestmove 0000\n$");
        row("position fen k7/8/8/8/8/8/8/K7 w moves a1b1;go depth 2", "\nbestmove a8");
        row("go perft 3", "\ne2e4: 600\n(.*\n)+Nodes searched: 8902\n$");
        row("go perft 99", "^info string error: go perft needs a depth");
        row("dance", "^info string error: unknown command \"dance\"\n$");
        row("position", "^info string error: position needs");
        row("position fen 8/8/8/8/8/8/8/8 w", "^info string error: .+ one king");
        row("position startpos moves e2e4 e2e4;go depth 1",
            "^info string error: move \"e2e4\": .+\n.+\nbestmove .[12]");
        row("setoption name Level value easy+1;go", R"( nodes \d{1,4} .+\nbestmove )");
        row("setoption name Level value easy+99", R"(^info string error: .+"easy\+99")");
        row("setoption name Level value best", "^info string error: .+\"best\"");
        row("setoption name Seed value x", "^info string error: .+\"x\"");
        row("setoption name Hash value 0", "^info string error: Hash is .+ from 1 to");
        row("setoption name Threads value many", "^info string error: Threads .+\"many\"");
        row("setoption name Colour value 1", "^info string error: .+Colour");
        row("go nodes depth 1", "^info string error: go nodes needs .+\n.+\nbestmove ");
    }

    // In a row's name, semicolons stand for the ends of lines.
    void answers()
    {
        QFETCH(const QString, pattern);
        const QString output =
            Engine().finish(QByteArray(QTest::currentDataTag()).replace(';', '\n'));
        QVERIFY2(output.contains(QRegularExpression(pattern)), qPrintable(output));
    }

    void listensWhileItSearches()
    {
        Engine engine;
        QVERIFY(engine.ask("go infinite", "info depth 5").contains(" pv "));
        const QString meanwhile = engine.ask("isready", "readyok");
        QVERIFY(meanwhile.endsWith("readyok\n") && !meanwhile.contains("bestmove"));
        QVERIFY(engine.ask("stop", "bestmove").contains("bestmove"));
        QCOMPARE(engine.finish("stop\n"), "");
    }

    void anInfiniteSearchKeepsItsMoveUntilStopped()
    {
        Engine engine;
        engine.ask("position fen k7/8/1K6/8/8/8/8/7R w\ngo infinite", "info depth 4");
        QCOMPARE(engine.ask("isready", "readyok"), "readyok\n");
        QCOMPARE(engine.finish("stop\n"), "bestmove h1h8\n");
    }

    void theSeedDecidesTheMove()
    {
        const auto opening = [](int seed) {
            const QByteArray commands =
                "setoption name Level value easy\nsetoption name Seed value "
                + QByteArray::number(seed) + "\ngo\n";
            return Engine().finish(commands).section("bestmove", 1);
        };
        QSet<QString> openings;
        for (int seed = 0; seed < 6; ++seed)
            openings.insert(opening(seed));
        QVERIFY(openings.size() > 1);
        QCOMPARE(opening(2), opening(2));
    }
};

QTEST_GUILESS_MAIN(ConsoleUciTest)
#include "ConsoleUciTest.moc"
