// Makes the real-time game that a plan asks for.
#pragma once

#include "ArcadeGame.h"

#include <memory>

namespace gameverse {

/// Throws std::invalid_argument for a game that is not an arcade game.
std::unique_ptr<ArcadeGame> makeArcadeGame(const MatchPlan &plan, std::uint64_t seed);

} // namespace gameverse
