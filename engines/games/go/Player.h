// How the computer decides: where to play, when to pass, and whether to accept the dead stones.
#pragma once

#include "core/Opponent.h"
#include "games/go/Go.h"

namespace gameverse::go {

/// By a tree search of at most so many playouts, after a short survey of the board.
Analysis<Move> analyse(const Go &game, int playouts, SearchContext &thinking);

/// Without reading ahead: a plausible move, which often overlooks a capture or an atari.
Move moveByEye(const Go &game, SearchContext &thinking);

} // namespace gameverse::go
