// The legal moves of a board. The referee, the opponents and perft share this one generator.
#pragma once

#include "games/chess/Board.h"

namespace gameverse::chess {

MoveList legalMovesOf(const Board &board);
/// The legal captures and promotions.
MoveList noisyMovesOf(const Board &board);
/// Where the legal moves to a square, with that promotion or none, set out from.
Squares legalOriginsOf(const Board &board, Square to, Kind promotion);
int countMoves(const Board &board);

/// How many sequences of exactly `depth` moves follow. No draw cuts one short.
std::uint64_t countSequences(const Board &board, int depth);

} // namespace gameverse::chess
