// Why a move is not legal, in words that teach the rule.
#pragma once

#include "games/chess/Board.h"

namespace gameverse::chess {

/// Where the mover's piece on that square could go if checks did not matter, castling aside.
Squares reachOf(const Board &board, Square from);

/// For a square from which no legal move starts.
Message whyStuck(const Board &board, Square from);
/// For a move that is not legal.
Message whyIllegal(const Board &board, Move move);
/// For a castling of the mover's that is not legal.
Message whyNoCastling(const Board &board, Castling castling);
/// For when none of the mover's pieces of that kind reaches the square.
Message noneReaches(Kind kind, Square to);

} // namespace gameverse::chess
