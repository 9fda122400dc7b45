// Where a keyboard cursor starts and goes, on a board of any shape.
#pragma once

#include "core/BoardView.h"

namespace gameverse {

/// The middle of the board, or the top of an upright one's middle column.
Cell cursorStart(const BoardView &view);

/// The nearest cell one step that way, or nothing at the board's edge.
std::optional<Cell> cursorStep(const BoardView &view, Cell from, int columns, int rows);

/// As far as the cursor can go that way without leaving its row or column.
Cell cursorEdge(const BoardView &view, Cell from, int columns, int rows);

/// The nearest cell in that row, or that column, if the board has one.
std::optional<Cell> cursorInRow(const BoardView &view, Cell from, int row);
/// On an upright board it is where a piece would land, or the top of a column that is full.
std::optional<Cell> cursorInColumn(const BoardView &view, Cell from, int column);

/// The next of those cells by name, or with a negative step the one before. It goes round.
std::optional<Cell> cursorAmong(const BoardView &view, Cell from, std::vector<Cell> cells,
                                int step);

/// The cursor, brought into a group that is in play if it stands outside them all.
Cell cursorInPlay(const BoardView &view, Cell from);

} // namespace gameverse
