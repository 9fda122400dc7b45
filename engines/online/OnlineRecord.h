// All of a network match that outlasts its referee.
#pragma once

#include "match/Match.h"
#include "rating/Glicko2.h"

namespace gameverse {

/// Stands for a player who has had the server forget them.
inline constexpr std::string_view forgottenName = "?";

struct Occupant {
    std::string name;
    std::string key;    ///< The seat's. Empty while it is free.
    std::string player; ///< Their lasting identity. Empty if they have shown none.
    bool hasLeft = false;
    bool isExcused = false;          ///< They have not been back since a long outage.
    int wins = 0;                    ///< In this match and those whose rematch it is.
    std::optional<Rating> rating;    ///< Before a rated match.
    std::optional<Rating> newRating; ///< After it, which shows that it has been counted.
};

struct OnlineRecord {
    Match match;
    PerSide<Occupant> occupants;
    /// Each rematch and each takeback adds one, so under one number the steps only ever grow.
    int number = 1;
    std::optional<Side> drawOfferedBy;
    std::chrono::milliseconds played{};
    bool isRated = false;
    bool isInTournament = false;
    int draws = 0;     ///< Counted like the occupants' wins.
    int takebacks = 0; ///< In this match.
};

} // namespace gameverse
