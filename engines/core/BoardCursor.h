// Where a keyboard cursor starts and goes, on a board of any shape.
#pragma once

#include "core/BoardView.h"

namespace gameverse {

/// The middle of the board, or the top of an upright one's middle column.
Cell cursorStart(const BoardView &view);

/// The nearest cell one step that way, or nothing at the board's edge.
std::optional<Cell> cursorStep(const BoardView &view, Cell from, int columns, int rows);

/// The cursor, brought into a group that is in play if it stands outside them all.
Cell cursorInPlay(const BoardView &view, Cell from);

} // namespace gameverse
