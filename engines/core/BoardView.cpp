#include "core/BoardView.h"

#include <algorithm>
#include <stdexcept>

namespace gameverse {

BoardView BoardView::of(const std::vector<Cell> &shape)
{
    BoardView view;
    for (const Cell cell : shape) {
        view.cells.push_back({.cell = cell, .name = Message::verbatim(cell.name())});
        while (view.columns() <= cell.column())
            view.columnLabels.push_back(columnLetter(view.columns()));
        while (view.rows() <= cell.row())
            view.rowLabels.push_back(std::to_string(view.rows() + 1));
    }
    return view;
}

const CellView *BoardView::find(Cell cell) const
{
    const auto found = std::ranges::find(cells, cell, &CellView::cell);
    return found == cells.end() ? nullptr : &*found;
}

CellView &BoardView::at(Cell cell)
{
    const auto found = std::ranges::find(cells, cell, &CellView::cell);
    if (found == cells.end())
        throw std::out_of_range("the board has no cell " + cell.name());
    return *found;
}

bool BoardView::hidesPieces() const
{
    return std::ranges::any_of(cells,
                               [](const CellView &cell) { return cell.hidden || cell.fleeting; });
}

void BoardView::hideFleetingPieces()
{
    for (CellView &cell : cells) {
        if (cell.fleeting)
            cell = {.cell = cell.cell, .name = cell.name, .group = cell.group, .hidden = true};
    }
}

} // namespace gameverse
