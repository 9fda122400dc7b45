// What history keeps of a finished match, seen from Player 1's side.
#pragma once

#include "match/Match.h"
#include "services/storage/StoredMatch.h"
#include "shell/session/MatchPlan.h"

namespace gameverse {

/// The players, the choices and the verdict, which every kind of game has.
StoredMatch historyEntryOf(const MatchPlan &plan, Result result, std::optional<Points> scores);
/// A match that is not over has been conceded by Player 1.
StoredMatch historyEntryOf(const MatchPlan &plan, const Match &match);

} // namespace gameverse
