// The keyboard cursor, on boards of every shape.
#include "core/BoardCursor.h"
#include "support/TestSupport.h"

#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

class BoardCursorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reachesEveryCell_data() { addEveryBoardGame(); }
    void reachesEveryCell()
    {
        QFETCH(const QString, key);
        const BoardView view = positionAfter(key.toStdString(), "-").view();
        std::vector<Cell> reached{cursorStart(view)};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const auto &[columns, rows] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                const auto cell = cursorStep(view, reached[next], columns, rows);
                if (cell && std::ranges::count(reached, *cell) == 0)
                    reached.push_back(*cell);
            }
        }
        QCOMPARE(reached.size(), view.cells.size());
    }

    void followsASlopeAndStopsAtTheEdge()
    {
        const BoardView pyramid = positionAfter("pyramid_tic_tac_toe", "-").view();
        QCOMPARE(cursorStep(pyramid, {0, 0}, 0, 1), Cell(1, 1));
        QCOMPARE(cursorStep(pyramid, {2, 2}, 1, 0), Cell(3, 1));
        QCOMPARE(cursorStep(pyramid, {2, 2}, 0, 1), std::nullopt);
        QCOMPARE(cursorStep(pyramid, {0, 0}, -1, 0), std::nullopt);
    }

    void entersTheBoardInPlay()
    {
        const BoardView view = positionAfter("ultimate_xo", "d6").view();
        QCOMPARE(cursorInPlay(view, {3, 5}), Cell(1, 7));
        QCOMPARE(cursorInPlay(view, {0, 8}), Cell(0, 8));
        // The middle of the centre board is taken.
        QCOMPARE(cursorInPlay(positionAfter("ultimate_xo", "e5 d4 b2").view(), {0, 0}).column() / 3,
                 1);
        QVERIFY(cursorInPlay(positionAfter("ultimate_xo", "e5 d4 b2").view(), {0, 0})
                != Cell(4, 4));
    }
};

QTEST_APPLESS_MAIN(BoardCursorTest)
#include "BoardCursorTest.moc"
