// The players of a kept match of two sides, as the data file has them.
#pragma once

#include "shell/session/MatchPlan.h"

namespace gameverse {

QString seatsAsJson(const MatchPlan &plan);
/// The plan with those players, unless they cannot be read.
std::optional<MatchPlan> withSeats(MatchPlan plan, const QString &json);

} // namespace gameverse
