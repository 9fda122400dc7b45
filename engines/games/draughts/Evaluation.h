// How good a quiet position looks, without searching it.
#pragma once

#include "games/draughts/Board.h"

namespace gameverse::draughts {

/// For the side to move, with 100 for a man.
int evaluate(const Rules &rules, const Board &board);

} // namespace gameverse::draughts
