#include "core/BoardCursor.h"

#include "core/BoardLines.h"

#include <algorithm>
#include <cstdlib>

namespace gameverse {
namespace {

template <class Predicate>
std::optional<Cell> nearest(const BoardView &view, Cell to, Predicate isCandidate)
{
    const auto distance = [to](Cell cell) {
        return std::abs(cell.column() - to.column()) + std::abs(cell.row() - to.row());
    };
    std::optional<Cell> best;
    for (const CellView &shown : view.cells) {
        if (isCandidate(shown) && (!best || distance(shown.cell) < distance(*best)))
            best = shown.cell;
    }
    return best;
}

} // namespace

Cell cursorStart(const BoardView &view)
{
    const Cell middle((view.columns() - 1) / 2,
                      view.style == BoardStyle::Frame ? view.rows() - 1 : (view.rows() - 1) / 2);
    return nearest(view, middle, [](const CellView &) { return true; }).value_or(middle);
}

std::optional<Cell> cursorStep(const BoardView &view, Cell from, int columns, int rows)
{
    if (view.style == BoardStyle::DarkSquares) {
        // Up and down keep to a pair of columns, so that each undoes the other.
        const int across = from.column() % 2 == 0 ? 1 : -1;
        const Cell next(from.column() + (columns != 0 ? 2 * columns : across), from.row() + rows);
        return view.find(next) != nullptr ? std::optional(next) : std::nullopt;
    }
    return nearest(view, from, [&](const CellView &shown) {
        return columns != 0 ? shown.cell.column() == from.column() + columns
                            : shown.cell.row() == from.row() + rows;
    });
}

Cell cursorEdge(const BoardView &view, Cell from, int columns, int rows)
{
    if (view.style != BoardStyle::DarkSquares)
        return lineThrough(view, from, columns, rows).back();
    while (const auto next = cursorStep(view, from, columns, rows))
        from = *next;
    return from;
}

std::optional<Cell> cursorInRow(const BoardView &view, Cell from, int row)
{
    return nearest(view, from, [row](const CellView &shown) { return shown.cell.row() == row; });
}

std::optional<Cell> cursorInColumn(const BoardView &view, Cell from, int column)
{
    const auto isInColumn = [column](const CellView &shown) {
        return shown.cell.column() == column;
    };
    if (view.style != BoardStyle::Frame)
        return nearest(view, from, isInColumn);
    const auto landing = nearest(view, {column, 0}, [&](const CellView &shown) {
        return isInColumn(shown) && !shown.piece;
    });
    return landing ? landing : nearest(view, {column, view.rows()}, isInColumn);
}

std::optional<Cell> cursorAmong(const BoardView &view, Cell from, std::vector<Cell> cells, int step)
{
    if (cells.empty())
        return std::nullopt;
    cells = inNameOrder(view, std::move(cells));
    if (step < 0)
        std::ranges::reverse(cells);
    const auto next = std::ranges::find_if(cells, [&](Cell cell) {
        return step < 0 ? comesBefore(view, cell, from) : comesBefore(view, from, cell);
    });
    return next == cells.end() ? cells.front() : *next;
}

Cell cursorInPlay(const BoardView &view, Cell from)
{
    const auto isInPlay = [&](const CellView &shown) {
        return shown.group && view.groups[*shown.group].inPlay;
    };
    const auto entry = nearest(view, from, isInPlay);
    if (!entry || entry == from)
        return from;
    // From the middle of a group, each of its cells is at most two presses away.
    const int size = view.groupSize;
    const Cell middle{entry->column() / size * size + size / 2,
                      entry->row() / size * size + size / 2};
    const auto isFree = [&](const CellView &shown) {
        return !shown.piece && shown.group == view.find(middle)->group;
    };
    return nearest(view, middle, isFree).value_or(middle);
}

} // namespace gameverse
