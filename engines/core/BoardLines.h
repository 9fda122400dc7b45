// The cells of a board by their names, along its lines and round one another.
#pragma once

#include "core/BoardView.h"

namespace gameverse {

/// Column by column, or by number where the cells have numbers. No flip changes this order.
bool comesBefore(const BoardView &view, Cell one, Cell other);
std::vector<Cell> inNameOrder(const BoardView &view, std::vector<Cell> cells);

/// Reads a lower-case name. An upright board's columns also go by letters, as in "d2".
std::optional<Cell> cellCalled(const BoardView &view, std::string_view name);
/// By its lower-case letter, or an upright board's by its number too.
std::optional<int> columnCalled(const BoardView &view, std::string_view name);

/// The whole line through the cell, in the order that those steps take along it.
std::vector<Cell> lineThrough(const BoardView &view, Cell cell, int columns, int rows);
/// Clockwise from above: the four that lines join, or else all that touch the cell.
std::vector<Cell> neighboursOf(const BoardView &view, Cell cell);

} // namespace gameverse
