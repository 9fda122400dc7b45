// Moves that spoil an even game of chess or draughts, without plainly giving a piece away.
#pragma once

#include "core/GameEntry.h"

namespace gameverse::puzzles {

/// A few of them, by a very short search. None if the game is not even.
std::vector<std::string> slipsIn(const GameEntry &game, const Position &position, Random &random);

} // namespace gameverse::puzzles
