// What is spoken about a board, what the announcer keeps, and which held keys repeat.
#include "Announcer.h"
#include "BoardSpeech.h"
#include "KeyRepeatGuard.h"
#include "TestSupport.h"

#include <QKeyEvent>
#include <QSignalSpy>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

QString described(const Position &position, Cell cell)
{
    BoardView view = position.view();
    return BoardSpeech::describe(view, view.at(cell));
}

class KeyCounter : public QObject {
public:
    int presses = 0;

    bool event(QEvent *event) override
    {
        presses += event->type() == QEvent::KeyPress ? 1 : 0;
        return true;
    }
};

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCellSaysItsPlaceContentAndState()
    {
        const Position infinity = positionAfter("infinity_xo", "a3 b3 b2 c1 b1 c2");
        QCOMPARE(described(infinity, {0, 2}), "a3, X, vanishes next");
        QCOMPARE(described(infinity, {2, 1}), "c2, O, last move");
        QCOMPARE(described(infinity, {0, 0}), "a1, empty");
        QCOMPARE(described(positionAfter("obstacle_tic_tac_toe", "a1 b1 @c1 @d1"), {2, 0}),
                 "c1, blocked");
        QCOMPARE(described(positionAfter("ultimate_xo", "d6"), {0, 8}),
                 "a9, empty, top left board in play");
    }

    void aBoardIsReadRowByRow()
    {
        QCOMPARE(BoardSpeech::readBoard(positionAfter("pyramid_tic_tac_toe", "b2 e1").view()),
                 "Row 3 is empty. Row 2, from b2: X, empty, empty. "
                 "Row 1: empty, empty, empty, empty, O.");
        QCOMPARE(BoardSpeech::readBoard(positionAfter("sus", "-").view()), "The board is empty.");
    }

    void tokensAndCellsAreListedApart()
    {
        QCOMPARE(BoardSpeech::readLegalMoves(
                     positionAfter("numerical_tic_tac_toe", "a3=1 b3=2 c3=3 a2=4 b2=5 c2=8")),
                 "Free cells: a1, b1, c1. You may write: 7, 9.");
    }

    void hiddenMarksAreNotGivenAway()
    {
        const Position position = positionAfter("memory_xo", "a1 c3");
        QCOMPARE(described(position, {0, 0}), "a1, hidden");
        QCOMPARE(described(position, {1, 0}), "b1, hidden");
        QCOMPARE(described(position, {2, 2}), "c3, O, last move");
        QCOMPARE(BoardSpeech::readLegalMoves(position), "The free cells are for you to remember.");

        BoardView later = position.view();
        later.hideFleetingPieces();
        QCOMPARE(BoardSpeech::readBoard(later), "Every cell is hidden.");
    }

    void notationIsPutIntoWords()
    {
        const QString text = "Bo played b2=C, a1-a2 and @i9 in a 3x3 game, 2 to 1.";
        QCOMPARE(Diction().pronounced(text),
                 "Bo played C on b2, a1 to a2 and chance on i9 in a 3x3 game, 2 to 1.");
        QCOMPARE(Diction{.natoColumns = true}.pronounced(text),
                 "Bo played C on bravo 2, alfa 1 to alfa 2 and chance on india 9 in a 3x3 game, 2 "
                 "to 1.");
    }

    void whatIsSaidOnceIsNotRepeated()
    {
        Announcer announcer;
        announcer.say("kept");
        announcer.sayOnce("fleeting");
        const QSignalSpy spoken(&announcer, &Announcer::announced);
        announcer.repeat();
        QCOMPARE(spoken.first().first(), "kept");
        QCOMPARE(announcer.history(), QStringList{"kept"});
    }

    void aHeldKeyMovesAgainButActivatesOnce_data()
    {
        QTest::addColumn<int>("key");
        QTest::addColumn<int>("presses");
        QTest::newRow("Return") << int(Qt::Key_Return) << 1;
        QTest::newRow("Space") << int(Qt::Key_Space) << 1;
        QTest::newRow("Escape") << int(Qt::Key_Escape) << 1;
        QTest::newRow("F1") << int(Qt::Key_F1) << 1;
        QTest::newRow("Left") << int(Qt::Key_Left) << 3;
        QTest::newRow("Backspace") << int(Qt::Key_Backspace) << 3;
    }
    void aHeldKeyMovesAgainButActivatesOnce()
    {
        QFETCH(const int, key);
        const KeyRepeatGuard guard;
        KeyCounter counter;
        for (const bool repeats : {false, true, true}) {
            QKeyEvent press(QEvent::KeyPress, key, Qt::NoModifier, {}, repeats);
            QCoreApplication::sendEvent(&counter, &press);
        }
        QTEST(counter.presses, "presses");
    }

    void aRepeatThatQtHasNotMarkedActivatesNothing()
    {
        const KeyRepeatGuard guard;
        KeyCounter counter;
        const auto send = [&](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_Return, Qt::NoModifier, 36, 0, 0);
            event.setTimestamp(time);
            QCoreApplication::sendEvent(&counter, &event);
        };
        send(QEvent::KeyPress, 1000);
        send(QEvent::KeyRelease, 1500);
        send(QEvent::KeyPress, 1500);
        QCOMPARE(counter.presses, 1);
        send(QEvent::KeyRelease, 1520);
        send(QEvent::KeyPress, 1600);
        QCOMPARE(counter.presses, 2);
        // As they come through a screen reader.
        send(QEvent::KeyRelease, 0);
        send(QEvent::KeyPress, 0);
        QCOMPARE(counter.presses, 3);
    }

    void aHeldPassPassesOnce()
    {
        const KeyRepeatGuard guard;
        KeyCounter counter;
        QKeyEvent repeat(QEvent::KeyPress, Qt::Key_P, Qt::ControlModifier, {}, true);
        QCoreApplication::sendEvent(&counter, &repeat);
        QCOMPARE(counter.presses, 0);
    }
};

QTEST_GUILESS_MAIN(AccessTest)
#include "AccessTest.moc"
