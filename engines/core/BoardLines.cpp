#include "core/BoardLines.h"

#include "core/Text.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace gameverse {
namespace {

const CellView *cellAt(const BoardView &view, int column, int row)
{
    return column < 0 || row < 0 ? nullptr : view.find({column, row});
}

} // namespace

bool comesBefore(const BoardView &view, Cell one, Cell other)
{
    const auto rankOf = [&view](Cell cell) {
        const bool isNumbered = view.style == BoardStyle::DarkSquares;
        return std::tuple(isNumbered ? wholeNumber<int>(view.find(cell)->name.text()) : 0,
                          cell.column(), cell.row());
    };
    return rankOf(one) < rankOf(other);
}

std::vector<Cell> inNameOrder(const BoardView &view, std::vector<Cell> cells)
{
    std::ranges::sort(cells, [&](Cell one, Cell other) { return comesBefore(view, one, other); });
    return cells;
}

std::optional<Cell> cellCalled(const BoardView &view, std::string_view name)
{
    for (const CellView &shown : view.cells) {
        if ((view.style == BoardStyle::Frame ? shown.cell.name() : shown.name.text()) == name)
            return shown.cell;
    }
    return std::nullopt;
}

std::optional<int> columnCalled(const BoardView &view, std::string_view name)
{
    for (int column = 0; column < view.columns() && !name.empty(); ++column) {
        if (view.columnLabels[static_cast<std::size_t>(column)] == name
            || (view.style == BoardStyle::Frame && columnLetter(column) == name))
            return column;
    }
    return std::nullopt;
}

std::vector<Cell> lineThrough(const BoardView &view, Cell cell, int columns, int rows)
{
    const int reach = std::max(view.columns(), view.rows());
    std::vector<Cell> line;
    for (int steps = -reach; steps <= reach; ++steps) {
        if (const CellView *shown =
                cellAt(view, cell.column() + steps * columns, cell.row() + steps * rows))
            line.push_back(shown->cell);
    }
    return line;
}

std::vector<Cell> neighboursOf(const BoardView &view, Cell cell)
{
    static constexpr std::array<std::pair<int, int>, 8> ring{
        {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
    std::vector<Cell> neighbours;
    for (const auto &[columns, rows] : ring) {
        const CellView *shown = cellAt(view, cell.column() + columns, cell.row() + rows);
        if (shown != nullptr && (view.style != BoardStyle::Lines || columns * rows == 0))
            neighbours.push_back(shown->cell);
    }
    return neighbours;
}

} // namespace gameverse
