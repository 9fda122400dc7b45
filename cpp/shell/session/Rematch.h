// The plan of the next match between the same players.
#pragma once

#include "shell/session/HouseholdRatings.h"
#include "shell/session/MatchPlan.h"

namespace gameverse {

/// The sides are exchanged, or the next team starts, and Match My Level chooses again. A handicap
/// or a file's position stays with its player.
MatchPlan rematchOf(MatchPlan plan, const HouseholdRatings &ratings);

} // namespace gameverse
