#include "shell/board/AccessibleCell.h"

namespace gameverse {

AccessibleCell::AccessibleCell(AccessibleBoard &board, Cell cell)
    : m_board(board)
    , m_cell(cell)
    , m_toldName(board.item().nameOf(cell))
    , m_brailledName(m_toldName)
{}

// Of a table cell, Orca by default reads the whole row at every step up or down.
QAccessible::Role AccessibleCell::role() const
{
    return isReadThroughAtSpi ? QAccessible::ListItem : QAccessible::Cell;
}

void AccessibleCell::tellFocus()
{
    tellName();
    tellScreenReader(this, QAccessible::Focus);
}

void AccessibleCell::tellChange()
{
    if (!isReadThroughAtSpi || m_board.focusChild() != this) {
        tellName();
    } else if (const QString now = name(); std::exchange(m_brailledName, now) != now) {
        // A new name would be spoken on top of the move. When the caret moves, every Orca
        // refreshes its braille and says nothing.
        m_caret = 1 - m_caret;
        QAccessibleTextCursorEvent event(this, m_caret);
        QAccessible::updateAccessibility(&event);
    }
}

void AccessibleCell::tellName()
{
    m_brailledName = name();
    if (std::exchange(m_toldName, m_brailledName) != m_brailledName)
        tellScreenReader(this, QAccessible::NameChanged);
}

void *AccessibleCell::interface_cast(QAccessible::InterfaceType type)
{
    if (type == QAccessible::TableCellInterface)
        return static_cast<QAccessibleTableCellInterface *>(this);
    if (type == QAccessible::ActionInterface)
        return static_cast<QAccessibleActionInterface *>(this);
    if (type == QAccessible::TextInterface && isReadThroughAtSpi)
        return static_cast<QAccessibleTextInterface *>(this);
    return nullptr;
}

QAccessible::State AccessibleCell::state() const
{
    QAccessible::State state = m_board.state();
    state.focusable = !name().isEmpty();
    state.focused = m_board.focusChild() == this;
    return state;
}

QList<QAccessibleInterface *> AccessibleCell::columnHeaderCells() const
{
    return {m_board.columnHeader(columnIndex())};
}

QList<QAccessibleInterface *> AccessibleCell::rowHeaderCells() const
{
    return {m_board.rowHeader(rowIndex())};
}

QStringList AccessibleCell::actionNames() const
{
    return name().isEmpty() ? QStringList() : QStringList{pressAction(), setFocusAction()};
}

// A braille display's routing key presses the cell.
void AccessibleCell::doAction(const QString &action)
{
    BoardTable &table = m_board.item();
    if (!actionNames().contains(action) || !table.isEnabled())
        return;
    table.input()->pointAt(m_cell.column(), m_cell.row());
    table.forceActiveFocus();
    if (action == pressAction())
        table.input()->pickAtCursor();
}

} // namespace gameverse
