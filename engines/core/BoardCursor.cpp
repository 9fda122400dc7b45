#include "core/BoardCursor.h"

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
