// What a setup screen decides before a match begins.
#pragma once

#include "core/GameEntry.h"
#include "match/Seat.h"

namespace gameverse {

struct MatchPlan {
    const GameEntry *game = nullptr;
    std::string variant;
    MatchFormat format = MatchFormat::Single;
    Seats seats;
    Side playerOne = Side::First; ///< The side of the person whose profile is active.
};

} // namespace gameverse
