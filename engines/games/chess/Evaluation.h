// An estimate of a quiet position, without searching.
#pragma once

#include "games/chess/Board.h"

namespace gameverse::chess {

/// For the mover, in hundredths of a pawn.
int evaluate(const Board &board);

} // namespace gameverse::chess
