// How each happening sounds, and what is said of it.
#pragma once

#include "games/marble_maze/Stage.h"

namespace gameverse::marble_maze {

solo::Event eventFor(const Happening &happening, const Stage &stage);
/// What is still to do in the room.
Message goalOf(const Stage &stage);

} // namespace gameverse::marble_maze
