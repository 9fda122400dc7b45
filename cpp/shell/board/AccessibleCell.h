// One cell of a board, as a screen reader meets it.
#pragma once

#include "services/access/AccessibleNode.h"
#include "services/access/WholeText.h"
#include "shell/board/AccessibleBoard.h"

namespace gameverse {

class AccessibleCell : public AccessibleNode,
                       public WholeText,
                       public QAccessibleTableCellInterface,
                       public QAccessibleActionInterface {
public:
    AccessibleCell(AccessibleBoard &board, Cell cell);

    void tellFocus();
    /// Tells the screen reader if what stands there has changed, without having it spoken.
    void tellChange();

    void *interface_cast(QAccessible::InterfaceType type) override;
    bool isValid() const override { return m_board.isValid() && m_board.columnCount() > 0; }
    QAccessibleInterface *parent() const override { return &m_board; }
    QAccessible::Role role() const override;
    QString name() const override { return m_board.item().nameOf(m_cell); }
    /// It has a text only for the sake of the caret. Orca 48 would read one in place of the name,
    /// and remember it for two seconds.
    QString wholeText() const override { return {}; }
    int cursorPosition() const override { return m_caret; }
    QAccessible::State state() const override;
    QRect rect() const override { return m_board.onScreen(m_board.item().areaOf(m_cell)); }

    QAccessibleInterface *table() const override { return &m_board; }
    int columnIndex() const override { return m_board.placeOf(m_cell).x(); }
    int rowIndex() const override { return m_board.placeOf(m_cell).y(); }
    int columnExtent() const override { return 1; }
    int rowExtent() const override { return 1; }
    bool isSelected() const override { return false; }
    QList<QAccessibleInterface *> columnHeaderCells() const override;
    QList<QAccessibleInterface *> rowHeaderCells() const override;

    QStringList actionNames() const override;
    void doAction(const QString &action) override;
    QStringList keyBindingsForAction(const QString & /*action*/) const override { return {}; }

private:
    void tellName();

    AccessibleBoard &m_board;
    Cell m_cell;
    QString m_toldName;
    QString m_brailledName;
    int m_caret = 0;
};

} // namespace gameverse
