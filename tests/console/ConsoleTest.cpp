// The console program, run as a script or a player would run it.
#include "match/Duel.h"
#include "support/TestSupport.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

struct Run {
    int status = -1;
    QString output;
    QString errors;
};

Run run(const QString &arguments, const QString &input = {})
{
    QProcess process;
    process.start(qEnvironmentVariable("CONSOLE_PROGRAM"), QProcess::splitCommand(arguments));
    process.write(input.toUtf8());
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

/// Types the answers, which are separated by commas, into the interactive console.
Run type(QString answers)
{
    return run("", answers.replace(',', '\n') + '\n');
}

} // namespace

class ConsoleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsTheGames()
    {
        const QStringList lines = run("list").output.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), std::ssize(boardGames()) + 1);
        QVERIFY(lines.contains("go\tGo\t9,13,19,7\tbeginner,easy,medium,hard,master"));
        QVERIFY(lines.contains("subwords\tSubwords\tletters,multiplier\teasy,medium,hard"));
        QCOMPARE(lines[4], "classic_tic_tac_toe\tClassic Tic-Tac-Toe\t-\teasy,medium,hard");
        QVERIFY(
            lines.contains("infinity_xo\tInfinity XO\tendless,nine\teasy,medium,hard,standard"));
    }

    void listsALaddersRungs()
    {
        QString rows;
        for (const Opponent &rung : gameCalled("infinity_xo").ladderIn("nine")->rungs)
            rows += QString("%1\t%2\n").arg(text(keyOf(rung.grade()))).arg(rung.rating.value());
        const Run result = run("ladder infinity_xo --variant nine");
        QCOMPARE(result.output, rows);
        QCOMPARE(result.errors, QString());
        QVERIFY(run("ladder infinity_xo").output != rows);
    }

    void aRungsKeyIsALevel()
    {
        const GameEntry &game = gameCalled("ultimate_xo");
        const auto chooser = [&](const char *key) {
            return game.findOpponent(key, "stay")->chooseMove;
        };
        const DuelScore score = fight({&game, "stay", chooser("easy+2"), chooser("easy+1"), 50, 1});
        QCOMPARE(run("duel ultimate_xo Easy+2 easy+1 --variant stay --games 50").output,
                 QString("%1 %2 %3\n").arg(score.wins).arg(score.draws).arg(score.losses));
        QCOMPARE(run("move ultimate_xo --variant stay --level easy+2").output,
                 text(chooser("easy+2")(game.start("stay"), {Random(1)}) + '\n'));

        const QString output = type("diamond,2,easy+9,Easy+2,1,Ada,quit").output;
        QVERIFY(output.contains("\"easy+9\" is not one of the choices."));
        QVERIFY2(output.contains("Easy +2, rated "), qPrintable(output));
    }

    void answers_data()
    {
        QTest::addColumn<QString>("output");
        QTest::newRow("state sus a3 b3 c3 a2 b2 c2")
            << R"({"turn":"first","result":"ongoing","moves":["a1","b1","c1"],"score":[1,0]})";
        QTest::newRow("state four_in_a_row 1212 12 1")
            << R"({"turn":"none","result":"first","moves":[],"score":null})";
        QTest::newRow("perft infinity_xo 7 --variant nine") << "197568";
        QTest::newRow("perft obstacle_tic_tac_toe 1 A1 b1 @c1") << "33";
        QTest::newRow("perft sus 0") << "1";
        QTest::newRow("move classic_tic_tac_toe a1 --level hard --seed 9") << "b2";
        QTest::newRow("move classic_tic_tac_toe a1 --level hard --movetime 600000") << "b2";
        QTest::newRow("subwords \" Zoos \"") << "zoo";
        QTest::newRow("solve pyramid_tic_tac_toe") << "win";
        QTest::newRow("solve classic_tic_tac_toe b2 b3 a1") << "loss";
        QTest::newRow("solve infinity_xo --variant nine") << "draw";
        QTest::newRow("solve obstacle_tic_tac_toe") << "unknown";
        QTest::newRow("solve four_in_a_row 4") << "loss -1";
        QTest::newRow("solve four_in_a_row 4455 --no-book") << "win 18";
        QTest::newRow("duel classic_tic_tac_toe hard hard --games 010") << "0 10 0";
    }

    void answers()
    {
        QFETCH(const QString, output);
        const Run result = run(QTest::currentDataTag());
        QCOMPARE(result.output, output + '\n');
        QCOMPARE(result.errors, QString());
        QCOMPARE(result.status, 0);
    }

    void refuses_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("state sus a1 b1 a1") << 1 << "move 3 (a1): a1 is already taken.";
        QTest::newRow("state tiddlywinks") << 1 << "no game \"tiddlywinks\"";
        QTest::newRow("state ultimate_xo --variant roam") << 1 << "it has send, stay";
        QTest::newRow("state sus --fen 8/8") << 1 << "sus has no FEN";
        QTest::newRow("move sus --level sleepy") << 1 << "no level \"sleepy\"";
        QTest::newRow("move sus --level easy+9") << 1 << "\"easy+9\"; it has easy, medium, hard,";
        QTest::newRow("ladder ultimate_xo --variant roam") << 1 << "it has send, stay";
        QTest::newRow("ladder ping_pong") << 1 << "not a board game";
        QTest::newRow("move four_in_a_row 1212121 --level standard") << 1 << "the game is over";
        QTest::newRow("move obstacle_tic_tac_toe a1 a2 --level standard") << 1 << "chance";
        QTest::newRow("solve four_in_a_row 1212121") << 1 << "the game is over";
        QTest::newRow("subwords café") << 1 << "letters A to Z";
        QTest::newRow("subwords") << 2 << "WORD";
        QTest::newRow("move sus") << 2 << "--level";
        QTest::newRow("move sus --level hard --movetime 0") << 2 << "--movetime";
        QTest::newRow("move chess --level hard --movetime 9 --haste 2") << 2 << "excludes";
        QTest::newRow("perft sus deep") << 2 << "\"deep\" is not a whole number";
        QTest::newRow("duel sus random random --games 0") << 2 << "--games";
        QTest::newRow("duel sus random random --seed -1") << 2 << "--seed";
        QTest::newRow("--colour") << 2 << "--colour";
    }

    void refuses()
    {
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const Run result = run(QTest::currentDataTag());
        QCOMPARE(result.status, status);
        QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
        QCOMPARE(result.output, QString());
    }

    void hasHelpAndAVersion()
    {
        QVERIFY(run("--help").output.contains("perft"));
        QVERIFY(run("--version")
                    .output.contains(QRegularExpression(R"(^GameVerseArena \d+\.\d+\.\d+\n$)")));
    }

    void everyBoardGameGivesALegalMoveWhenItsTimeIsUp()
    {
        for (const GameEntry &game : catalogue()) {
            if (!game.isBoardGame())
                continue;
            const QString key = text(game.key);
            const QString level = game.findOpponent("master") != nullptr ? "master" : "hard";
            const Run moved = run("move " + key + " --movetime 1 --level " + level);
            QVERIFY2(moved.status == 0, qPrintable(key + ": " + moved.errors));
            QCOMPARE(run("state " + key + ' ' + moved.output.trimmed()).status, 0);
        }
    }

    void aRefusedLineDoesNotStopTheRest()
    {
        const Run result =
            run("move memory_xo --level standard --stdin", "\uFEFFa3\r\n\na3 a3\n-\n a3  B3");
        QCOMPARE(result.output, "b3\na3\nerror: move 2 (a3): a3 is already taken.\na3\nc3\n");
        QCOMPARE(result.status, 1);
    }

    void answersEachLineBeforeReadingTheNext()
    {
        QProcess process;
        process.start(qEnvironmentVariable("CONSOLE_PROGRAM"), {"state", "sus", "--stdin"});
        process.write("b2\n");
        QVERIFY(process.waitForReadyRead());
        QVERIFY(process.readAll().contains(R"("turn":"second")"));
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished());
    }

    void aDuelAlternatesTheFirstMoveAndFollowsItsSeed()
    {
        // Always taking the first free cell wins for whoever starts.
        QCOMPARE(run("duel memory_xo standard standard --games 5").output, "3 0 2\n");
        const QString duel = "duel diamond random random --seed ";
        QCOMPARE(run(duel + '4').output, run(duel + '4').output);
        QVERIFY(run(duel + '4').output != run(duel + '5').output);
    }

    void theScoreboardCreditsWhoeverCompletedTheLine()
    {
        const Run result = type("7,1,Ada,1,Bo,a1=1,a2=8,c3=3,a3=6,"
                                "12,1,Ada,1,Bo,a3=C,b3=A,a1=Z,c3=T,s,q");
        QVERIFY2(result.output.contains("    2      0     0  Bo\n    0      0     2  Ada"),
                 qPrintable(result.output));
        QCOMPARE(result.status, 0);
    }

    void aMistypedMoveGetsItsReasonAndAnotherTry()
    {
        const QString output = type("99,5,,x,,,,,a1,a1,z,b1,a2,b2,a3").output;
        QVERIFY(output.contains("\"99\" is not on the menu."));
        QVERIFY(output.contains("\"x\" is not one of the choices."));
        QVERIFY(
            output.contains("a1 is already taken.\nPlayer 2 (O) to move: \"z\" is not a move."));
        QVERIFY2(
            output.contains(" 3 [X] .  .\n 2 [X] O  .\n 1 [X] O  .\n    a  b  c\nPlayer 1 wins."),
            qPrintable(output));
    }

    void twoComputersFinishEveryGame()
    {
        for (const GameEntry *game : boardGames()) {
            const QString options = QString(game->variants.empty() ? "" : ",1")
                + (game->offersSeries() ? ",2" : "") + (game->clocks.empty() ? "" : ",2")
                + (game->handicaps.empty() ? "" : ",2");
            const Run result = type(text(game->name.text()) + options + ",2,1,2,2");
            QVERIFY2(result.output.contains("Scoreboard\n"), qPrintable(result.output));
            QVERIFY(result.output.contains("  Computer (2)\n"));
        }
    }

    void playsSubwords()
    {
        const QString output = type("subwords,2,2,untimed,1,Ada,2,3,, QQQ ,/done,,/done,q").output;
        for (const char *part : {"The letters for \"qqq\" are not available.", "Round 2.",
                                 "Computer wins.", "that nobody found: ", "Scoreboard\n"})
            QVERIFY2(output.contains(part), qPrintable(output));
    }

    void offersHintsUndoAndRedo()
    {
        const QString output = type("5,1,1,Ada,1,Bo,a1,hint,undo,undo,redo,quit").output;
        for (const char *answer : {"Hint: play b2.", "Took back a1.", "There is no move to undo."})
            QVERIFY2(output.contains(answer), qPrintable(output));
        QCOMPARE(output.count("Ada played a1."), 2);
    }

    void playsChessInSanWithAClockAndADrawOffer()
    {
        const QString output = type("chess,5+3,1,Ada,1,Bo,g1f3,draw,no,e5,draw,yes").output;
        for (const char *part : {"Ada (White, 5:00 left) to move", "Ada played Nf3.",
                                 "Ada declines the draw.", "The players agreed to a draw."})
            QVERIFY2(output.contains(part), qPrintable(output));
    }

    void showsTheNumbersOfDraughtsSquares()
    {
        const QString output = type("draughts,international,,1,,1,,32-28,quit").output;
        QVERIFY2(output.contains("Who plays White, moving first?"), qPrintable(output));
        QVERIFY2(
            output.contains("    w     w     w     w     w        46    47    48    49    50\n"),
            qPrintable(output));
    }

    void agreesOnTheDeadStonesInGo()
    {
        const QString output = type("go,1,,,1,Ada,1,Bo,e5,c3,pass,pass,c3,agree,agree").output;
        QVERIFY2(output.contains("(O)") && output.contains("Black has 81 and White has 6.5"),
                 qPrintable(output));
    }

    void hiddenMarksAreNotShownAgain()
    {
        const QString output = type("16,1,,1,,b2,board,quit").output;
        QVERIFY(output.section("Player 2 (O) to move", 1, 1).contains(" 2  ?  ?  ?\n"));
        QVERIFY(output.contains("does not count"));
    }

    void theInputMayEndAtAnyQuestion()
    {
        const QStringList answers{"5", "2", "1", "Ada", "2", "3", "b2"};
        for (int count = 0; count <= answers.size(); ++count) {
            const Run result = run("", answers.first(count).join('\n'));
            QCOMPARE(result.status, 0);
            QVERIFY(result.output.endsWith("Goodbye.\n"));
        }
    }
};

QTEST_GUILESS_MAIN(ConsoleTest)
#include "ConsoleTest.moc"
