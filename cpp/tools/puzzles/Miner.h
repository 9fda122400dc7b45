// Has two rungs play a game, and looks for puzzles in it.
#pragma once

#include "study/Puzzle.h"

namespace gameverse::puzzles {

using Wish = std::function<bool(const Puzzle &)>;

/// The same seed gives the same puzzles. `isWanted` sees them before they are rated.
void mineGame(const GameEntry &game, std::uint64_t seed, const Wish &isWanted,
              const std::function<void(Puzzle)> &take);

} // namespace gameverse::puzzles
