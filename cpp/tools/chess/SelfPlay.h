// Quick games between engines, from random openings.
#pragma once

#include "games/chess/Engine.h"
#include "tools/chess/GameLog.h"

namespace gameverse::chess {

/// Each move's search ends with the iteration that passes so many positions. The same seed gives
/// the same opening, whoever plays it.
PlayedGame playGame(PerSide<Engine *> engines, std::uint64_t positions, Random random);

} // namespace gameverse::chess
