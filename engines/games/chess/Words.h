// Pieces and moves as players see and hear them.
#pragma once

#include "core/BoardView.h"
#include "games/chess/Board.h"

namespace gameverse::chess {

Piece pieceOf(Side side, Kind kind);
/// Such as "white knight".
Message nameOf(Side side, Kind kind);

// These take a legal move, and the board before it.

/// Standard Algebraic Notation, exactly as PGN has it.
std::string sanOf(const Board &board, Move move);
MoveWords wordsOf(const Board &board, Move move);
std::vector<Message> remarksOn(const Board &board, Move move);

} // namespace gameverse::chess
