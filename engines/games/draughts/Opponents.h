// The draughts engine, and the opponents that are made from it.
#pragma once

#include "games/draughts/Draughts.h"
#include "search/SelectivePlayer.h"

namespace gameverse::draughts {

/// From Beginner to Master.
std::vector<LevelPlan> levelPlans();
SelectivePlayer<Draughts> player();

} // namespace gameverse::draughts
