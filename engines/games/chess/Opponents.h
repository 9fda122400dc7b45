// The opponents that are made from the chess engine.
#pragma once

#include "games/chess/Chess.h"
#include "search/SelectivePlayer.h"

namespace gameverse::chess {

/// From Beginner to Master.
std::vector<LevelPlan> levelPlans();
SelectivePlayer<Chess> player();

} // namespace gameverse::chess
