// The match that one game of a tournament is.
#pragma once

#include "rating/Pool.h"
#include "services/storage/FinishedMatch.h"
#include "services/storage/StoredTournament.h"
#include "shell/session/MatchPlan.h"

namespace gameverse {

struct FixturePlan {
    MatchPlan plan;
    Fixture fixture;
    std::uint64_t seed = 0;

    /// None if this version cannot play that game. It must not be a bye.
    static std::optional<FixturePlan> of(const StoredTournament &tournament, int number);
};

/// Where the game lacks Beginner or Master, its weakest or strongest name stands in.
const Opponent &levelIn(const Pool &pool, const QString &levelKey);

} // namespace gameverse
