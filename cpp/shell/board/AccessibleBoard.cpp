#include "shell/board/AccessibleBoard.h"

#include "services/text/Formats.h"
#include "shell/board/AccessibleCell.h"

namespace gameverse {
namespace {

constexpr int header = -1;

class Header : public AccessibleNode {
public:
    Header(AccessibleBoard &board, QAccessible::Role role, std::function<QString()> name)
        : m_board(board)
        , m_role(role)
        , m_name(std::move(name))
    {}

    QAccessibleInterface *parent() const override { return &m_board; }
    QAccessible::Role role() const override { return m_role; }
    QString name() const override { return m_name(); }
    /// Each cell says its own place, so a review of the screen has no need of these.
    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.offscreen = true;
        return state;
    }

private:
    AccessibleBoard &m_board;
    QAccessible::Role m_role;
    std::function<QString()> m_name;
};

/// Draughts numbers its squares, and has no names for its columns and rows.
QString labelAmong(const QStringList &labels, int index)
{
    return labels.value(index, Formats::number(index + 1));
}

} // namespace

QAccessibleInterface *AccessibleBoard::create(const QString &className, QObject *object)
{
    if (className != QLatin1String(BoardTable::staticMetaObject.className()))
        return nullptr;
    return new AccessibleBoard(*static_cast<BoardTable *>(object));
}

AccessibleBoard::AccessibleBoard(BoardTable &table) : AccessibleItem(table)
{
    QObject::connect(&table, &BoardTable::focusArrived, &m_connections, [this] {
        m_toldFocus = nullptr;
        tellFocus();
    });
    QObject::connect(&table, &BoardTable::cursorNameChanged, &m_connections,
                     [this] { tellFocus(); });
    QObject::connect(&table, &BoardTable::cellsChanged, &m_connections, [this] { tellChanges(); });
}

AccessibleBoard::~AccessibleBoard()
{
    for (const auto &[key, id] : m_nodes)
        QAccessible::deleteAccessibleInterface(id);
}

void AccessibleBoard::tellFocus()
{
    auto *cell = static_cast<AccessibleCell *>(focusChild());
    AccessibleCell *before = std::exchange(m_toldFocus, cell);
    if (cell == before || cell == nullptr)
        return;
    cell->tellFocus();
    // A new name is held back for as long as its cell has the focus.
    if (before != nullptr)
        before->tellChange();
}

void AccessibleBoard::tellChanges()
{
    for (const auto &[key, id] : m_nodes) {
        if (key.first != header && key.second != header)
            static_cast<AccessibleCell *>(QAccessible::accessibleInterface(id))->tellChange();
    }
}

QPoint AccessibleBoard::placeOf(Cell cell) const
{
    const auto [column, row] = keyAt({cell.column(), cell.row()}); // It is its own inverse.
    return {column, row};
}

AccessibleBoard::Key AccessibleBoard::keyAt(QPoint place) const
{
    if (item().input()->board()->isFlipped())
        return {columnCount() - 1 - place.x(), place.y()};
    return {place.x(), rowCount() - 1 - place.y()};
}

QAccessibleInterface *AccessibleBoard::nodeFor(Key key) const
{
    if (const auto found = m_nodes.find(key); found != m_nodes.end())
        return QAccessible::accessibleInterface(found->second);
    auto &board = *static_cast<AccessibleBoard *>(QAccessible::queryAccessibleInterface(object()));
    QAccessibleInterface *node = nullptr;
    if (key.second == header) {
        node = new Header(board, QAccessible::ColumnHeader, [this, key] {
            return columnDescription(placeOf({key.first, 0}).x());
        });
    } else if (key.first == header) {
        node = new Header(board, QAccessible::RowHeader, [this, key] {
            return rowDescription(placeOf({0, key.second}).y());
        });
    } else {
        node = new AccessibleCell(board, {key.first, key.second});
    }
    m_nodes.emplace(key, QAccessible::registerAccessibleInterface(node));
    return node;
}

QAccessibleInterface *AccessibleBoard::cellAt(int row, int column) const
{
    const bool exists = QRect(0, 0, columnCount(), rowCount()).contains(column, row);
    return exists ? nodeFor(keyAt({column, row})) : nullptr;
}

QAccessibleInterface *AccessibleBoard::columnHeader(int column) const
{
    return nodeFor({keyAt({column, 0}).first, header});
}

QAccessibleInterface *AccessibleBoard::rowHeader(int row) const
{
    return nodeFor({header, keyAt({0, row}).second});
}

QString AccessibleBoard::columnDescription(int column) const
{
    return labelAmong(item().input()->board()->columnLabels(), keyAt({column, 0}).first);
}

QString AccessibleBoard::rowDescription(int row) const
{
    return labelAmong(item().input()->board()->rowLabels(), keyAt({0, row}).second);
}

int AccessibleBoard::columnCount() const
{
    return item().input() != nullptr ? item().input()->board()->columns() : 0;
}

int AccessibleBoard::rowCount() const
{
    return item().input() != nullptr ? item().input()->board()->rows() : 0;
}

int AccessibleBoard::childCount() const
{
    return nodeCount() + (moveBox() != nullptr ? 1 : 0);
}

QAccessibleInterface *AccessibleBoard::moveBox() const
{
    return QAccessible::queryAccessibleInterface(item().moveBox());
}

QAccessibleInterface *AccessibleBoard::child(int index) const
{
    const int cells = columnCount() * rowCount();
    if (index < 0 || index >= nodeCount())
        return index == nodeCount() ? moveBox() : nullptr;
    if (index < cells)
        return cellAt(index / columnCount(), index % columnCount());
    return index < cells + columnCount() ? columnHeader(index - cells)
                                         : rowHeader(index - cells - columnCount());
}

int AccessibleBoard::indexOfChild(const QAccessibleInterface *child) const
{
    const int cells = columnCount() * rowCount();
    for (const auto &[key, id] : m_nodes) {
        if (cells == 0 || QAccessible::accessibleInterface(id) != child)
            continue;
        const QPoint place = placeOf({std::max(0, key.first), std::max(0, key.second)});
        if (key.second == header)
            return cells + place.x();
        return key.first == header ? cells + columnCount() + place.y()
                                   : place.y() * columnCount() + place.x();
    }
    return child != nullptr && child == moveBox() ? nodeCount() : -1;
}

QAccessibleInterface *AccessibleBoard::focusChild() const
{
    if (nodeCount() == 0 || !item().hasActiveFocus())
        return nullptr;
    return nodeFor({item().cursorCell().column(), item().cursorCell().row()});
}

void *AccessibleBoard::interface_cast(QAccessible::InterfaceType type)
{
    return type == QAccessible::TableInterface ? static_cast<QAccessibleTableInterface *>(this)
                                               : nullptr;
}

QString AccessibleBoard::text(QAccessible::Text kind) const
{
    return kind == QAccessible::Name ? tr("Board") : QString();
}

} // namespace gameverse
