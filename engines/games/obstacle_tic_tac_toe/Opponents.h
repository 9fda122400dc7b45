// Obstacle's own knowledge for the shared searches. None of it tells where obstacles will fall.
#pragma once

#include "core/Analyser.h"
#include "core/Opponent.h"
#include "games/obstacle_tic_tac_toe/Obstacle.h"

namespace gameverse::obstacle_tic_tac_toe {

Analyser analyser();
std::vector<Opponent> opponents();
SkilledChooser dial();

} // namespace gameverse::obstacle_tic_tac_toe
