// Entering moves pick by pick.
#include "core/MovePicker.h"

#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

/// The move's notation, the refusal's reason, or nothing while the move is unfinished.
QString pick(MovePicker &picker, std::string_view cell)
{
    const MovePicker::Answer answer = picker.pickCell(Cell::fromName(cell).value_or(Cell()));
    if (const auto *move = std::get_if<LegalMove>(&answer))
        return text(move->notation);
    if (const auto *refusal = std::get_if<Refusal>(&answer))
        return reasonOf(*refusal);
    return {};
}

} // namespace

class MovePickerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLowestUnusedNumberIsPreselected()
    {
        MovePicker picker(positionAfter("numerical_tic_tac_toe", "a1=1 a2=2"));
        QCOMPARE(pick(picker, "b2"), "b2=3");
        QCOMPARE(reasonOf(picker.pickToken('1')), "1 has been used.");
        QCOMPARE(pick(picker, "b2"), "b2=3");
        QVERIFY(!picker.pickToken('9'));
        QCOMPARE(pick(picker, "b2"), "b2=9");
    }

    void aLetterComesBeforeItsCell()
    {
        MovePicker picker(positionAfter("word_tic_tac_toe", ""));
        QCOMPARE(pick(picker, "b2"), "Choose a letter first.");
        QVERIFY(!picker.pickToken('K'));
        QCOMPARE(pick(picker, "b2"), "b2=K");
    }

    void anyCellPicksItsColumn()
    {
        MovePicker picker(positionAfter("four_in_a_row", "3444444"));
        QCOMPARE(pick(picker, "c1"), "3");
        QCOMPARE(pick(picker, "c6"), "3");
        QCOMPARE(pick(picker, "d2"), "Column 4 is full.");
    }

    void aPickedTokenCanBeSwitchedOrPutDown()
    {
        MovePicker picker(positionAfter("four_by_four_tic_tac_toe", "c1-c2 a4-a3"));
        QCOMPARE(pick(picker, "b2"), "You have no token on b2.");
        QCOMPARE(pick(picker, "a1"), QString());
        QCOMPARE(namesOf(picker.nextCells()), "a2");
        QCOMPARE(pick(picker, "c2"), QString());
        QCOMPARE(namesOf(picker.nextCells()), "b2 c1 c3 d2");
        QCOMPARE(pick(picker, "a2"), "A token slides one step up, down, left or right.");
        QCOMPARE(pick(picker, "c3"), "c2-c3");
        QCOMPARE(pick(picker, "c2"), QString());
        QVERIFY(picker.picks().cells.empty());
    }
};

QTEST_APPLESS_MAIN(MovePickerTest)
#include "MovePickerTest.moc"
