// Counts sequences of moves, to check and to time the generator.
#pragma once

#include "games/draughts/Board.h"

namespace gameverse::draughts {

/// One thread, no hashing and no draw rules. The last moves are counted without being played.
std::uint64_t perft(const Rules &rules, const Board &board, int depth);

} // namespace gameverse::draughts
