// Positions in Forsyth-Edwards Notation.
#pragma once

#include "games/chess/Board.h"

#include <variant>

namespace gameverse::chess {

/// All that a FEN tells.
struct Diagram {
    Board board;
    int moveNumber = 1;
};

inline constexpr std::string_view usualStart =
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// The fields after the side to move may be missing. Impossible positions are refused.
std::variant<Diagram, Refusal> readFen(std::string_view text);
/// It has an en passant square only where the capture is legal.
std::string fenOf(const Diagram &diagram);

} // namespace gameverse::chess
