// Packs solved endings into the form that EndgameTable reads.
#pragma once

#include "tools/draughts/EndgameSolver.h"
#include "tools/support/WordFile.h"

namespace gameverse::draughts {

Words packEndgames(std::span<const Solution> solutions);

} // namespace gameverse::draughts
