#include "games/go/Point.h"

#include <algorithm>

namespace gameverse::go {
namespace {

constexpr int skippedColumn = 'i' - 'a';

} // namespace

int lineOf(Point point, int size)
{
    const Cell cell = cellAt(point);
    return std::min({cell.column() + 1, cell.row() + 1, size - cell.column(), size - cell.row()});
}

std::string columnName(int column)
{
    return columnLetter(column < skippedColumn ? column : column + 1);
}

std::string nameOf(Point point)
{
    const Cell cell = cellAt(point);
    return columnName(cell.column()) + std::to_string(cell.row() + 1);
}

std::optional<Cell> cellNamed(std::string_view name)
{
    const auto cell = Cell::fromName(name);
    if (!cell || cell->column() == skippedColumn)
        return std::nullopt;
    return cell->column() < skippedColumn ? *cell : Cell(cell->column() - 1, cell->row());
}

} // namespace gameverse::go
