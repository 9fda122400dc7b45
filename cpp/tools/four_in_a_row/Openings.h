// The positions that the tools work on. Nobody has won in any of them.
#pragma once

#include "core/Random.h"
#include "games/four_in_a_row/Bitboard.h"

#include <string>
#include <vector>

namespace gameverse::four_in_a_row {

/// The folded key of every position with so many discs, in order.
std::vector<Bits> keysWith(int discs);

/// Whether the mover has no win at once, and more than one safe move.
bool hasChoice(Bitboard position);

/// One with a choice, reached by random safe moves.
Bitboard randomPosition(int discs, Random &random);

/// Moves that reach a position, such as "4453".
std::string movesTo(Bitboard position);

} // namespace gameverse::four_in_a_row
