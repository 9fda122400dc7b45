// The Go engine, driven by GTP as another program would drive it.
#include "support/GoPositions.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace gameverse::testing;

namespace {

constexpr int patience = 60'000;

void start(QProcess &engine, QString commands)
{
    engine.start(qEnvironmentVariable("CONSOLE_PROGRAM"), {"gtp"});
    engine.write(commands.replace(';', '\n').toUtf8() + '\n');
}

/// Semicolons stand for the ends of commands, and bars for the ends of answers.
QString answersTo(const QString &commands)
{
    QProcess engine;
    start(engine, commands);
    engine.closeWriteChannel();
    const bool ended = engine.waitForFinished(patience) && engine.exitCode() == 0;
    return ended ? QString(engine.readAll()).replace("\n\n", "|") : "no clean exit";
}

QString afterSetUp(const QString &setUp, const QString &commands)
{
    const auto skipped = setUp.count(';') + 1;
    return answersTo(setUp + ';' + commands).section('|', skipped);
}

QString finishedGame()
{
    QString commands = "boardsize 9;level easy";
    for (const QString &list : QString(finishedGoGame).split(':').mid(1)) {
        for (const QString &point : list.mid(1).split(','))
            commands += QString(";play %1 %2").arg(list.front()).arg(point);
    }
    return commands;
}

} // namespace

class ConsoleGtpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void answers_data()
    {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("answers");
        QTest::newRow("ids, comments and CRLF")
            << "7 protocol_version\r;\r; # nothing;\tname # why;8 dance;9"
            << "=7 2|= GameVerse Arena|?8 unknown command|?9 unknown command|";
        QTest::newRow("known") << "known_command undo;known_command redo;known_command"
                               << "= true|= false|? syntax error|";
        QTest::newRow("quit") << "quit;name"
                              << "= |";
        QTest::newRow("sizes") << "boardsize 11;boardsize 4;boardsize big;play b l11;play b m1"
                               << "= |? unacceptable size|? syntax error|= |? illegal move|";
        QTest::newRow("any order") << "play W pass;play black PASS;play B D4;play b d5;play w d4"
                                   << "= |= |= |= |? illegal move|";
        QTest::newRow("bad moves")
            << "play red a1;play b i1;play b agree;play b"
            << "? syntax error|? syntax error|? syntax error|? syntax error|";
        QTest::newRow("ko") << "play b a1;play b b2;play w b1;play w c2;play w d1;play b c1;"
                               "play w b1"
                            << "= |= |= |= |= |= |? illegal move|";
        QTest::newRow("undo") << "undo;play b a1;komi 2;undo;final_score;play w a1"
                              << "? cannot undo|= |= |= |= W+2|= |";
        QTest::newRow("komi") << "komi -0.5;clear_board;final_score;komi 0;final_score;komi x"
                              << "= |= |= B+0.5|= |= 0|? syntax error|";
        QTest::newRow("fixed handicap")
            << "fixed_handicap 1;fixed_handicap 10;fixed_handicap 3;fixed_handicap 2;undo"
            << "? invalid number of stones|? invalid number of stones|= D4 Q16 D16|"
               "? board not empty|? cannot undo|";
        QTest::newRow("free handicap")
            << "boardsize 9;place_free_handicap 81;place_free_handicap 12"
            << "= |? invalid number of stones|"
               "= C3 G7 C7 G3 C5 G5 E3 E7 E5|";
        QTest::newRow("handicaps on small boards")
            << "boardsize 8;fixed_handicap 5;place_free_handicap 5;"
               "boardsize 5;fixed_handicap 2;place_free_handicap 3"
            << "= |? invalid number of stones|= C3 F6 C6 F3|"
               "= |? invalid number of stones|= B2 D4|";
        QTest::newRow("chosen handicap")
            << "set_free_handicap a1;set_free_handicap a1 A1;set_free_handicap a1 pass;"
               "set_free_handicap a1 b2;final_score"
            << "? bad vertex list|? bad vertex list|? bad vertex list|= |= B+352.5|";
        QTest::newRow("levels")
            << "level Beginner;level easy+1;level easy+99"
            << "= |= |? unknown level; choose beginner, easy, medium, hard, master or a rung|";
        QTest::newRow("times") << "time_settings 60 10 1;time_left w 5 1;time_left w -1 0"
                               << "= |= |? syntax error|";
    }

    void answers()
    {
        QFETCH(const QString, commands);
        QTEST(answersTo(commands), "answers");
    }

    void listsItsCommands()
    {
        const QStringList names = answersTo("list_commands").mid(2).chopped(1).split('\n');
        QCOMPARE(names.size(), 22);
        QVERIFY(names.contains("version") && names.contains("level"));
    }

    void onlyGenmovePlaysItsMove()
    {
        const QString setUp = "boardsize 9;level easy";
        const QStringList answers =
            afterSetUp(setUp, "reg_genmove w;undo;genmove w;undo").split('|');
        QVERIFY(answers[0].contains(QRegularExpression("^= [C-G][3-7]$")));
        QCOMPARE(answers.mid(1), QStringList({"? cannot undo", answers[0], "= ", ""}));
    }

    void scoresWithoutTheDeadStones()
    {
        QCOMPARE(afterSetUp(finishedGame(),
                            "final_score;final_status_list dead;final_status_list seki;"
                            "final_status_list odd"),
                 "= B+2.5|= A5 A6\nJ5|= |? syntax error|");
        QCOMPARE(afterSetUp(finishedGame(), "final_status_list alive").count('\n'), 1);
    }

    void showsTheBoard()
    {
        const QString board = afterSetUp("boardsize 9;play w j9", "showboard");
        QCOMPARE(board.count('|'), 1);
        QVERIFY(board.section('\n', 1, 1).endsWith('O'));
    }

    void movesWhenItsTimeIsUp()
    {
        const QString move = afterSetUp("time_settings 0 0 0;time_left b 0 0", "genmove b");
        QVERIFY(move.contains(QRegularExpression("^= [CDQR](3|4|16|17)\\|$")));
    }

    void resignsAHopelessGameAndPlaysNothing()
    {
        for (const char *player : {";level easy", ";level master;time_settings 0 1 10"}) {
            const QString setUp = finishedGame() + player + ";komi -20";
            QCOMPARE(afterSetUp(setUp, "genmove w;undo;final_status_list dead"),
                     "= resign|= |= A5\nJ5|");
        }
    }

    void masterPlaysOnByTheClockWhateverComesBetweenItsMoves()
    {
        const QString answers = afterSetUp(
            "boardsize 9;time_settings 0 1 20",
            "genmove b;genmove w;genmove w;undo;undo;komi 0;genmove b;boardsize 5;genmove b");
        QVERIFY2(answers.contains(QRegularExpression(
                     R"(^(= [A-J]\d\|){3}(= \|){3}= [A-J]\d\|= \|= [A-E][1-5]\|$)")),
                 qPrintable(answers));
    }

    void answersBeforeItsInputEnds()
    {
        QProcess engine;
        start(engine, "protocol_version");
        QVERIFY(engine.waitForReadyRead(patience));
        QCOMPARE(engine.readAll(), "= 2\n\n");
        engine.write("quit\n");
        QVERIFY(engine.waitForFinished(patience));
    }
};

QTEST_GUILESS_MAIN(ConsoleGtpTest)
#include "ConsoleGtpTest.moc"
