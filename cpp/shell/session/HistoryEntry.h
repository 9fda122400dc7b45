// What history keeps of a finished match.
#pragma once

#include "match/Match.h"
#include "services/storage/FinishedMatch.h"
#include "shell/session/MatchPlan.h"

namespace gameverse {

/// The choices and the players, whose verdicts are still to be given.
FinishedMatch historyEntryOf(const MatchPlan &plan);
/// For a game of two sides.
FinishedMatch historyEntryOf(const MatchPlan &plan, Result result, std::optional<Points> scores);
FinishedMatch historyEntryOf(const MatchPlan &plan, const Match &match);

} // namespace gameverse
