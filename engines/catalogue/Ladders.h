// Builds the board games' ladders from the figures that FitLadder wrote into Ladders.inc.
#pragma once

#include "core/GameEntry.h"

namespace gameverse {

/// Until a game has been fitted it has no ladder, and its named levels play at their own skills.
void addLadders(GameEntry &game);

/// The keys of the variants that have a ladder each. A game without variants has the empty key.
std::vector<std::string_view> ladderVariantsOf(const GameEntry &game);

} // namespace gameverse
