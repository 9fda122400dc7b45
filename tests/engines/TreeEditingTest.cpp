// Editing a game tree, and the notes that its file must then hold.
#include "engines/GameFileSupport.h"
#include "formats/Annotating.h"
#include "formats/Markup.h"
#include "study/TreePositions.h"
#include "support/TestSupport.h"

#include <QTest>

#include <map>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

using Id = GameTree::Id;

/// The nodes that the root reaches, each with its position.
std::map<Id, Position> positionsOf(const FiledGame &game)
{
    std::map<Id, Position> positions{{GameTree::root, rootPosition(game.record, game.tree)}};
    // A child's id is higher than its parent's, so it is still to come.
    for (const auto &[id, position] : positions) {
        for (const Id child : game.tree.childrenOf(id))
            positions.emplace(child, positionAfter(game.record, position, game.tree[child]));
    }
    return positions;
}

} // namespace

class TreeEditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsDoWhatTheyDoToPlainLists()
    {
        Random random(1);
        GameTree tree;
        std::map<Id, std::vector<Id>> children{{GameTree::root, {}}};
        for (int edit = 0; edit < 3000; ++edit) {
            const Id parent = random.among(children).first;
            std::vector<Id> &list = children[parent];
            if (const int kind = random.below(5); list.empty() || kind < 2) {
                list.push_back(tree.add(parent, {}));
                if (children.size() < 20)
                    children[list.back()];
            } else {
                const Id child = random.among(list);
                std::erase(list, child);
                if (kind == 2) {
                    tree.detach(child);
                } else {
                    tree.promote(child);
                    list.insert(list.begin(), child);
                }
            }
            for (const auto &[id, expected] : children)
                QCOMPARE(tree.childrenOf(id), expected);
        }
    }

    void anEditedGameIsReadBackWhole_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("chess") << "1. e4 *";
        QTest::newRow("draughts") << "[GameType \"20\"] 1. 32-28 *";
        QTest::newRow("go") << "(;SZ[19];B[dd])";
    }

    void anEditedGameIsReadBackWhole()
    {
        QFETCH(const QString, file);
        const std::array comments{"Plain", "a } b { c", "] \\ ; (1. e4)", "1-0 é ش", ""};
        Random random(2);
        FiledGame game = gameIn(file.toStdString());
        const FileFormat format = fileFormatOf(game.record.gameKey).value();
        for (int edit = 0; edit < repetitions(150, 1500); ++edit) {
            const auto [id, position] = random.among(positionsOf(game));
            const BoardView board = position.view();
            const int kind = random.below(12);
            if (kind == 0 && id > 1) {
                game.tree.detach(id);
            } else if (kind < 3 && id > 1) {
                game.tree.promote(id);
            } else if (kind < 5) {
                setComment(game.tree[id].notes, format, random.among(comments));
            } else if (kind < 7) {
                const Cell from = random.among(board.cells).cell;
                toggleMark(game.tree[id].notes, format, board, from,
                           kind == 5 ? from : random.among(board.cells).cell);
            } else if (moverOf(position.turn()) && id != GameTree::root) {
                const Position next = after(position, random.among(position.legalMoves()).notation);
                game.tree.add(id, moveLeadingTo(next, random));
            }
            QVERIFY(isPlayable(game.record, game.tree));
            QVERIFY2(gameIn(written(game)).tree == game.tree, written(game).c_str());
        }
    }

    void aMarkComesAndGoesOnEveryBoard()
    {
        for (const auto &[file, format] : {std::pair("[GameType \"20\"] *", FileFormat::Pdn),
                                           std::pair("(;SZ[19])", FileFormat::Sgf)}) {
            const FiledGame game = gameIn(file);
            const BoardView board = rootPosition(game.record, game.tree).view();
            const Cell top = board.cells.front().cell;
            const Cell bottom = board.cells.back().cell;
            Notes notes;
            QVERIFY(toggleMark(notes, format, board, top, bottom));
            QVERIFY(toggleMark(notes, format, board, top, top));
            const std::vector<BoardMark> marks = boardMarksOf(notes.marks, board);
            QCOMPARE(marks.size(), 2U);
            QVERIFY(marks[0].from == top && marks[0].cell == bottom && marks[1].cell == top);
            QVERIFY(!toggleMark(notes, format, board, top, bottom));
            QVERIFY(!toggleMark(notes, format, board, top, top));
            QVERIFY(notes.marks.empty());
        }
    }

    void aTreeThatBreaksTheRulesIsNotPlayable()
    {
        FiledGame game = gameIn("1. e4 e5 (1... c5) *");
        QVERIFY(isPlayable(game.record, game.tree));
        game.tree[game.tree.childrenOf(1).back()].text = "c7c4";
        QVERIFY(!isPlayable(game.record, game.tree));
    }
};

QTEST_APPLESS_MAIN(TreeEditingTest)
#include "TreeEditingTest.moc"
