#include "shell/board/BoardChange.h"

#include <algorithm>

namespace gameverse {
namespace {

std::optional<Piece> pieceOn(const BoardView &view, Cell cell)
{
    const CellView *found = view.find(cell);
    return found != nullptr ? found->piece : std::nullopt;
}

} // namespace

BoardChange BoardChange::between(const BoardView &before, const BoardView &after)
{
    const auto arrival = std::ranges::find(after.cells, true, &CellView::lastMove);
    if (arrival == after.cells.end())
        return {};
    const std::optional<Piece> moved = arrival->piece;
    if (!moved)
        return {};
    BoardChange change;
    if (const std::optional<Cell> origin = arrival->cameFrom) {
        const std::optional<Piece> setOut = pieceOn(before, *origin);
        if (!setOut || setOut->owner != moved->owner)
            return {};
        if (setOut != moved)
            change.crowned = arrival->cell;
    }
    for (const CellView &cell : after.cells) {
        const std::optional<Piece> lost = cell.captured ? pieceOn(before, cell.cell) : std::nullopt;
        if (lost && lost->owner != moved->owner)
            change.taken.push_back({cell.cell, *lost});
    }
    return change;
}

} // namespace gameverse
