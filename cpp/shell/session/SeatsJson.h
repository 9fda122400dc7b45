// The players of a kept match, as the data file has them.
#pragma once

#include "services/storage/KeptMatchRepository.h"
#include "shell/session/MatchPlan.h"

namespace gameverse {

/// Its teams if it has any, and otherwise its two sides.
QString seatsAsJson(const MatchPlan &plan);
/// The plan with those players, unless they cannot be read.
std::optional<MatchPlan> withSeats(MatchPlan plan, const QString &json);
std::optional<MatchPlan> withTeams(MatchPlan plan, const QString &json);

/// It was begun as a rated match, and has had no help since.
bool isRated(const KeptMatch &stored);

} // namespace gameverse
