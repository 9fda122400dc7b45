// Reads a move as people and files write it: by its squares, or in SAN with the usual liberties.
#pragma once

#include "games/chess/Board.h"

#include <variant>

namespace gameverse::chess {

/// A legal move, or why not. The reason is empty for text that is no move at all.
std::variant<Move, Refusal> readMove(const Board &board, std::string_view text);

} // namespace gameverse::chess
