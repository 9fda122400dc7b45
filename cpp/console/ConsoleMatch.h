// Plays one match at the console.
#pragma once

#include "console/Terminal.h"
#include "match/GameClock.h"
#include "match/Seat.h"

namespace gameverse::console {

/// Returns Result::Ongoing if a player leaves before the end.
Result playMatch(const Terminal &terminal, Match match, const Seats &seats);
/// The same, by another clock than the system's.
Result playMatch(const Terminal &terminal, Match match, const Seats &seats,
                 std::function<GameClock::Time()> now);

} // namespace gameverse::console
