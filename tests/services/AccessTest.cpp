// What is spoken about a board.
#include "services/access/BoardSpeech.h"
#include "services/access/SpeechStyle.h"
#include "services/access/TextEdit.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

QString described(const Position &position, Cell cell)
{
    BoardView view = position.view();
    return BoardSpeech::describe(view, view.at(cell));
}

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
                 (QStringList{"Row 3 is empty.", "Row 2, from b2: X, empty, empty.",
                              "Row 1: empty, empty, empty, empty, O."}));
        QCOMPARE(BoardSpeech::readBoard(positionAfter("sus", "-").view()),
                 QStringList{"The board is empty."});
    }

    void tokensAndCellsAreListedApart()
    {
        QCOMPARE(BoardSpeech::readLegalMoves(
                     positionAfter("numerical_tic_tac_toe", "a3=1 b3=2 c3=3 a2=4 b2=5 c2=8")),
                 QStringList{"Free cells: a1, b1, c1. You may write: 7, 9."});
    }

    void hiddenMarksAreNotGivenAway()
    {
        const Position position = positionAfter("memory_xo", "a1 c3");
        QCOMPARE(described(position, {0, 0}), "a1, hidden");
        QCOMPARE(described(position, {1, 0}), "b1, hidden");
        QCOMPARE(described(position, {2, 2}), "c3, O, last move");
        QCOMPARE(BoardSpeech::readLegalMoves(position),
                 QStringList{"The free cells are for you to remember."});

        BoardView later = position.view();
        later.hideFleetingPieces();
        QCOMPARE(BoardSpeech::readBoard(later), QStringList{"Every cell is hidden."});
    }

    void anEditIsFoundAtTheCursor()
    {
        QCOMPARE(TextEdit::between("aa", "aaa", 1), (TextEdit{0, "", "a"}));
        QCOMPARE(TextEdit::between("Anna", "Ana", 1), (TextEdit{1, "n", ""}));
        QCOMPARE(TextEdit::between("Ada", "A", 1, 0), (TextEdit{0, "Ada", "A"}));
        QCOMPARE(TextEdit::between("a😀", "a😁", 3), (TextEdit{1, "😀", "😁"}));
    }

    void notationIsPutIntoWords()
    {
        const QString text = "Bo played b2=C, a1-a2 and @i9 in a 3x3 game, 2 to 1.";
        QCOMPARE(SpeechStyle().pronounced(text),
                 "Bo played C on b2, a1 to a2 and chance on i9 in a 3x3 game, 2 to 1.");
        QCOMPARE(SpeechStyle{.natoColumns = true}.pronounced(text),
                 "Bo played C on bravo 2, alfa 1 to alfa 2 and chance on india 9 in a 3x3 game, 2 "
                 "to 1.");
    }
};

QTEST_GUILESS_MAIN(AccessTest)
#include "AccessTest.moc"
