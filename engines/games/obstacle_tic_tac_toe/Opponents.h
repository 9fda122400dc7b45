// Obstacle's own knowledge for the shared searches. None of it tells where obstacles will fall.
#pragma once

#include "Obstacle.h"
#include "core/Opponent.h"

namespace gameverse::obstacle_tic_tac_toe {

std::vector<Opponent> opponents();

} // namespace gameverse::obstacle_tic_tac_toe
