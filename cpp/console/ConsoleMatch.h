// Plays one match at the console.
#pragma once

#include "console/Terminal.h"
#include "match/Match.h"
#include "match/Seat.h"

namespace gameverse::console {

/// Returns Result::Ongoing if a player leaves before the end.
Result playMatch(const Terminal &terminal, Match match, const Seats &seats);

} // namespace gameverse::console
