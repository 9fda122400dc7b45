// The table of docs/ladder.md: each ladder, with how its steps did in the check.
#pragma once

#include "tools/ladder/Placement.h"

namespace gameverse::ladder {

inline constexpr std::string_view tableHeading =
    "| Ladder | Random mover against the lowest | Rungs | Standard |\n|---|---|---|---|";

struct Report {
    std::string row;
    /// The requirements that the check's games rule out, at odds of 19 in 20.
    std::vector<std::string> misses;
};

Report reportOn(const FittedLadder &ladder, Batches check);

} // namespace gameverse::ladder
