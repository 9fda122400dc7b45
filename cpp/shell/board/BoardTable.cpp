#include "shell/board/BoardTable.h"

#include "services/text/ScriptTranslator.h"
#include "shell/board/AccessibleBoard.h"
#include "shell/speech/AccessibleField.h"

namespace gameverse {

BoardTable::BoardTable(QQuickItem *parent) : QQuickItem(parent)
{
    setFlag(ItemIsFocusScope);
    QAccessible::installFactory(AccessibleBoard::create);
}

void BoardTable::setInput(BoardInput *input)
{
    if (!m_input.isNull())
        m_input->disconnect(this);
    m_input = input;
    if (input != nullptr) {
        connect(input, &BoardInput::cursorChanged, this, &BoardTable::cursorNameChanged);
        connect(input, &BoardInput::picksChanged, this, &BoardTable::cursorNameChanged);
        connect(input, &BoardInput::picksChanged, this, &BoardTable::cellsChanged);
    }
    Q_EMIT inputChanged();
    Q_EMIT cursorNameChanged();
}

void BoardTable::setMoveBox(QQuickItem *box)
{
    if (auto *field = dynamic_cast<AccessibleField *>(QAccessible::queryAccessibleInterface(box))) {
        field->moveInto(*this);
        m_moveBox = box;
    }
}

QString BoardTable::nameOf(Cell cell) const
{
    const CellView *shown = m_input->view().find(cell);
    if (shown == nullptr || m_voice == nullptr)
        return {};
    const auto row = static_cast<int>(shown - m_input->view().cells.data());
    const QString spoken = m_input->board()->cells()->get(row).toMap().value("spoken").toString();
    return withoutDirectionMarks(m_voice->pronounced(spoken));
}

QRectF BoardTable::areaOf(Cell cell) const
{
    return m_areaOf.call({cell.column(), cell.row()}).toVariant().toRectF();
}

// The base class would tell the screen reader that the table has the focus, and not its cell.
void BoardTable::focusInEvent(QFocusEvent * /*event*/)
{
    if (QAccessible::isActive())
        QAccessible::queryAccessibleInterface(this);
    Q_EMIT focusArrived();
}

} // namespace gameverse
