// How the computer decides: where to play, when to pass, and whether to accept the dead stones.
#pragma once

#include "Go.h"
#include "core/Opponent.h"

namespace gameverse::go {

/// By a tree search of at most so many playouts, after a short survey of the board.
Analysis<Move> analyse(const Go &game, int playouts, Thinking &thinking);

/// Without reading ahead: a plausible move, which often overlooks a capture or an atari.
Move moveByEye(const Go &game, Thinking &thinking);

} // namespace gameverse::go
