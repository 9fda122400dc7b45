// The objects that a screen reader is given. OrcaTest has what Orca makes of them.
#include "catalogue/Catalogue.h"
#include "services/access/AccessibleNode.h"
#include "support/Scenes.h"

#include <QAccessible>
#include <QTest>

using namespace gameverse;
using namespace gameverse::testing;

namespace {

QString nameOf(const QAccessibleInterface *node)
{
    return node->text(QAccessible::Name);
}

QAccessibleInterface *focusIn(PlayerWindow &window)
{
    window.keys();
    window.settle();
    return window.window().accessibleRoot()->focusChild();
}

void gatherTexts(const QAccessibleInterface &node, QStringList &texts)
{
    texts << nameOf(&node) << node.text(QAccessible::Description);
    for (int index = 0; index < node.childCount(); ++index)
        gatherTexts(*node.child(index), texts);
}

/// Qt numbers accessible objects in order, so two of these tell how many were made in between.
QAccessible::Id nextId()
{
    struct Marker : AccessibleNode {
        QAccessibleInterface *parent() const override { return nullptr; }
        QAccessible::Role role() const override { return QAccessible::NoRole; }
        QString name() const override { return {}; }
    };
    const QAccessible::Id id = QAccessible::registerAccessibleInterface(new Marker);
    QAccessible::deleteAccessibleInterface(id);
    return id;
}

} // namespace

class ScreenReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBoardIsATable()
    {
        PlayerWindow window(":memory:", "Ada");
        for (const GameEntry &game : catalogue()) {
            if (game.kind != GameKind::Board)
                continue;
            window.app().begin(QString::fromStdString(std::string(game.key)));
            const QAccessibleInterface *focus = focusIn(window);
            QAccessibleInterface *board = focus->parent();
            QCOMPARE(board->role(), QAccessible::Table);
            QVERIFY(board->parent()->indexOfChild(board) >= 0);
            QVERIFY(focus->state().focused);

            const QAccessibleTableInterface &table = *board->tableInterface();
            std::size_t named = 0;
            for (int index = 0; index < table.rowCount() * table.columnCount(); ++index) {
                QAccessibleInterface *cell = board->child(index);
                const QAccessibleTableCellInterface &place = *cell->tableCellInterface();
                QCOMPARE(table.cellAt(place.rowIndex(), place.columnIndex()), cell);
                QCOMPARE(board->indexOfChild(cell), index);
                QVERIFY(board->rect().contains(cell->rect()));
                QVERIFY(!nameOf(place.rowHeaderCells().first()).isEmpty());
                QVERIFY(!nameOf(place.columnHeaderCells().first()).isEmpty());
                named += nameOf(cell).isEmpty() ? 0 : 1;
            }
            QCOMPARE(named, window.app().match()->input()->view().cells.size());
            window.app().openMenu();
        }
    }

    void theTableIsTheBoardAsItIsShown()
    {
        PlayerWindow window(":memory:", "Ada");
        window.app().begin("chess");
        const QAccessibleTableInterface &table = *focusIn(window)->parent()->tableInterface();
        const auto corner = [&table] {
            const QAccessibleTableCellInterface &place = *table.cellAt(0, 0)->tableCellInterface();
            return QStringList{nameOf(table.cellAt(0, 0)),
                               nameOf(place.columnHeaderCells().first()),
                               nameOf(place.rowHeaderCells().first())};
        };
        QCOMPARE(corner(), (QStringList{"a8, black rook", "a", "8"}));
        window.keys().press(Qt::Key_F9);
        QCOMPARE(corner(), (QStringList{"h1, white rook", "h", "1"}));
        QVERIFY(table.cellAt(0, 0)->rect().right() < table.cellAt(1, 1)->rect().center().x());
        QVERIFY(table.cellAt(0, 0)->rect().bottom() < table.cellAt(1, 1)->rect().center().y());
    }

    void pressingCellsPlaysAMove()
    {
        PlayerWindow window(":memory:", "Ada");
        window.app().begin("chess");
        const QAccessibleTableInterface &table = *focusIn(window)->parent()->tableInterface();
        for (const int row : {6, 4})
            table.cellAt(row, 4)->actionInterface()->doAction(
                QAccessibleActionInterface::pressAction());
        QCOMPARE(nameOf(focusIn(window)), "e4, white pawn, last move");
    }

    void aLargeBoardMakesNoMoreObjectsThanASmallOne()
    {
        PlayerWindow window(":memory:", "Ada");
        const auto objectsFor = [&window](const QString &size) {
            window.app().openSetup("go");
            window.app().setup()->variant()->chooseKey(size);
            window.settle();
            const QAccessible::Id before = nextId();
            window.app().setup()->start();
            const int columns = focusIn(window)->parent()->tableInterface()->columnCount();
            const QAccessible::Id made = nextId() - before;
            window.app().match()->discard();
            return columns == size.toInt() ? made : 0;
        };
        const QAccessible::Id small = objectsFor("9");
        const QAccessible::Id large = objectsFor("19");
        QVERIFY(large > 0);
        QVERIFY2(large <= small + 2, qPrintable(QString::number(large - small)));
    }

    void noArabicNameHasMarksOfDirection()
    {
        static const QRegularExpression mark(
            R"([\x{200E}\x{200F}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
        PlayerWindow window(":memory:", "Ada");
        QStringList texts;
        for (const Scene &scene : everyScene()) {
            window.app().settings()->language->choice()->chooseKey("en");
            enter(window, scene);
            window.app().settings()->language->choice()->chooseKey("ar");
            window.settle();
            gatherTexts(*window.window().accessibleRoot(), texts);
        }
        window.app().settings()->language->choice()->chooseKey("en");
        QVERIFY(!texts.filter(QRegularExpression(R"(\p{Arabic}: )")).isEmpty());
        QCOMPARE(texts.filter(mark).join(" | "), "");
    }
};

QTEST_MAIN(ScreenReaderTest)
#include "ScreenReaderTest.moc"
