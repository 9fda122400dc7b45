// Draws any BoardView in plain characters.
#pragma once

#include "core/BoardView.h"

namespace gameverse::console {

/// Several lines, with coordinates, and below them whatever the grid itself cannot show.
std::string drawBoard(const BoardView &view);

} // namespace gameverse::console
