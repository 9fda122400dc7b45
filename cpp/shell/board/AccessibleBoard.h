// A board as a screen reader's table, with rows and columns as they are shown, and their headers.
#pragma once

#include "shell/board/BoardTable.h"
#include "shell/speech/AccessibleItem.h"

namespace gameverse {

class AccessibleCell;

/// A cell exists only once it has been asked for, so a large board costs no more than a small one.
/// The children are the cells in reading order, the column headers, the row headers and the move
/// box.
class AccessibleBoard : public AccessibleItem, public QAccessibleTableInterface {
    Q_DECLARE_TR_FUNCTIONS(AccessibleBoard)
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

public:
    static QAccessibleInterface *create(const QString &className, QObject *object);
    ~AccessibleBoard() override;

    BoardTable &item() const { return *static_cast<BoardTable *>(object()); }
    /// A column and a row of the table, which count from the top left as the board is shown.
    QPoint placeOf(Cell cell) const;
    QAccessibleInterface *columnHeader(int column) const;
    QAccessibleInterface *rowHeader(int row) const;

    void *interface_cast(QAccessible::InterfaceType type) override;
    QAccessible::Role role() const override { return QAccessible::Table; }
    QString text(QAccessible::Text kind) const override;
    int childCount() const override;
    QAccessibleInterface *child(int index) const override;
    int indexOfChild(const QAccessibleInterface *child) const override;
    QAccessibleInterface *focusChild() const override;

    int columnCount() const override;
    int rowCount() const override;
    QAccessibleInterface *cellAt(int row, int column) const override;
    QString columnDescription(int column) const override;
    QString rowDescription(int row) const override;
    QAccessibleInterface *caption() const override { return nullptr; }
    QAccessibleInterface *summary() const override { return nullptr; }
    void modelChange(QAccessibleTableModelChangeEvent * /*event*/) override {}

    // Nothing on a board is selected.
    int selectedCellCount() const override { return 0; }
    int selectedColumnCount() const override { return 0; }
    int selectedRowCount() const override { return 0; }
    QList<QAccessibleInterface *> selectedCells() const override { return {}; }
    QList<int> selectedColumns() const override { return {}; }
    QList<int> selectedRows() const override { return {}; }
    bool isColumnSelected(int /*column*/) const override { return false; }
    bool isRowSelected(int /*row*/) const override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }

private:
    /// A cell, or with -1 for its row or its column, a header.
    using Key = std::pair<int, int>;

    explicit AccessibleBoard(BoardTable &table);
    int nodeCount() const { return columnCount() * rowCount() + columnCount() + rowCount(); }
    QAccessibleInterface *moveBox() const;
    QAccessibleInterface *nodeFor(Key key) const;
    /// The board's own column and row at a place in the table.
    Key keyAt(QPoint place) const;
    void tellFocus();
    void tellChanges();

    mutable std::map<Key, QAccessible::Id> m_nodes;
    AccessibleCell *m_toldFocus = nullptr;
    QObject m_connections;
};

} // namespace gameverse
