// What a setup screen decides before a match begins.
#pragma once

#include "core/GameEntry.h"
#include "match/Seat.h"

#include <QLatin1String>

namespace gameverse {

/// The modes, as history stores them.
inline constexpr QLatin1String againstComputerKey("human_vs_computer");
inline constexpr QLatin1String betweenPeopleKey("human_vs_human");

struct MatchPlan {
    const GameEntry *game = nullptr;
    std::string variant;
    MatchFormat format = MatchFormat::Single;
    std::string clock; ///< A key from the game's clocks, if it has any.
    Seats seats;
    Side playerOne = Side::First; ///< The side of the person whose profile is active.
    bool isPractice = false;

    bool hasTwoPeople() const { return !seats.first.isComputer() && !seats.second.isComputer(); }
};

} // namespace gameverse
