// The small types that the engines are made of, and the reasons that refusals give.
#include "core/Lines.h"
#include "core/Text.h"
#include "match/PlayerName.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class CoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomNumbersAreThePublishedSequence()
    {
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317U);
        QCOMPARE(random.next(), 3203168211198807973U);
    }

    void rangesAreCoveredEvenly()
    {
        Random random(1);
        std::array<int, 7> counts{};
        for (int draw = 0; draw < 70'000; ++draw)
            ++counts.at(static_cast<std::size_t>(random.below(7)));
        for (const int count : counts)
            QVERIFY(count > 9'600 && count < 10'400);
    }

    void linesDoNotWrapAroundTheBoard()
    {
        QVERIFY(!hasRun({{6, 1}, {7, 1}, {0, 0}}, 3));
        QCOMPARE(linesOn(CellSet::rectangle(7, 6), 4).size(), 69);
        QCOMPARE(countRuns(CellSet::rectangle(8, 8), 8), 18);
    }

    void aFullListThrowsRatherThanTruncates()
    {
        FixedList<int, 1> list;
        list.add(1);
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, list.add(2));
    }

    void argumentsStayAsTheyWereTyped()
    {
        QCOMPARE(english({phrase("Test", "%2 beat %1, 100%").with("%2 <b>").with("%1")}),
                 "%1 beat %2 <b>, 100%");
    }

    void nestedMessagesAreTranslatedButVerbatimTextIsNot()
    {
        const Message message = phrase("Test", "%1 %2").with(phrase("Test", "board")).with("board");
        const auto shout = [](const char *, const char *source) {
            return QString(source).toUpper().toStdString();
        };
        QCOMPARE(text(message.text(shout)), "BOARD board");
    }

    void excerptsAreShortAndHarmless()
    {
        QCOMPARE(text(excerptOf("a\x1b[2Jb")), "a?[2Jb");
        QCOMPARE(text(excerptOf('a' + QString("é").repeated(50).toStdString())),
                 'a' + QString("é").repeated(19) + "...");
    }

    void names()
    {
        for (const char *good : {"A", "Zoë", "ليلى", "<b>O'Neil</b>; --",
                                 "123456789012345678901234", "🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲"})
            QCOMPARE(reasonOf(checkPlayerName(good)), QString());
        QVERIFY(reasonOf(checkPlayerName("")).contains("empty"));
        QVERIFY(reasonOf(checkPlayerName("🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲🎲a")).contains("24"));
        for (const char *control : {"a\tb", "a\x7F", "a\u0085b", "a\u2028b"})
            QVERIFY(reasonOf(checkPlayerName(control)).contains("control"));
        for (const char *broken : {"\xFF", "a\xC3", "\xC0\x80", "\xED\xA0\x80", "\x80"})
            QVERIFY(reasonOf(checkPlayerName(broken)).contains("Unicode"));
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("attempt");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *key, const char *moves, const char *attempt,
                            const char *reason) {
            QTest::newRow(reason) << key << moves << attempt << reason;
        };
        row("classic_tic_tac_toe", "b2", "B2", "b2 is already taken.");
        row("classic_tic_tac_toe", "", "22", "\"22\" is not a move. Type a cell, such as b2.");
        row("classic_tic_tac_toe", "a1 b1 a2 b2 a3", "c3", "The game is over.");
        row("pyramid_tic_tac_toe", "", "a2", "This board has no cell a2.");
        row("numerical_tic_tac_toe", "", "b2=4", "Odd plays only 1, 3, 5, 7 and 9.");
        row("numerical_tic_tac_toe", "b2=5 a1=2", "c3=5", "5 has been used.");
        row("word_tic_tac_toe", "", "b2=7", "Only the letters A to Z can be written.");
        row("word_tic_tac_toe", "c1=A", "c1=b", "c1 is already taken.");
        row("four_in_a_row", "444444", "4", "Column 4 is full.");
        row("four_in_a_row", "", "8", "This board has no column 8.");
        row("four_by_four_tic_tac_toe", "", "b1-b2", "You have no token on b1.");
        row("four_by_four_tic_tac_toe", "", "a1-b2",
            "A token slides one step up, down, left or right.");
        row("four_by_four_tic_tac_toe", "", "a1-b1", "b1 is already taken.");
        row("infinity_xo", "a3 b3 b2 c1 b1 c2", "a3", "a3 is taken until after this move.");
        row("ultimate_xo", "d6", "e5", "You must play in the top left board.");
        row("obstacle_tic_tac_toe", "a1 a2 @c3 @c4", "c3", "c3 is blocked by an obstacle.");
        row("obstacle_tic_tac_toe", "a1 a2", "c3", "A chance step comes next, such as @a6.");
        row("obstacle_tic_tac_toe", "a1", "@c3", "A player moves next, not chance.");
    }

    void refusals()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, moves);
        QFETCH(const QString, attempt);
        QFETCH(const QString, reason);
        Position position = positionAfter(key.toStdString(), moves.toStdString());
        QCOMPARE(reasonOf(position.play(attempt.toStdString())), reason);
    }
};

QTEST_APPLESS_MAIN(CoreTest)
#include "CoreTest.moc"
