// Reads a move that is typed with the piece letters of the player's language.
#pragma once

#include "games/chess/Board.h"

#include <variant>

namespace gameverse::chess {

/// The letters are the language's for the king, queen, rook, bishop and knight, between spaces.
/// The English ones count as well, and a text that is a different legal move in each is refused.
/// The reason is empty for text that is no move at all.
std::variant<Move, Refusal> readTypedMove(const Board &board, std::string_view text,
                                          std::string_view letters);

} // namespace gameverse::chess
