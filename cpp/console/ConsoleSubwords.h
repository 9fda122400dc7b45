// A Subwords match at the console.
#pragma once

#include "console/Terminal.h"
#include "games/subwords/SubwordsMatch.h"
#include "match/Seat.h"

namespace gameverse::console {

/// Result::Ongoing if the match is left.
Result playSubwords(const Terminal &terminal, subwords::Terms terms, const Seats &seats,
                    std::uint64_t seed);

} // namespace gameverse::console
