// A search for moves that finish a level, or reach some other goal in it.
#pragma once

#include "tools/gold_runner/Moves.h"

#include <functional>

namespace gameverse::gold_runner {

struct Quest {
    /// Where the runner should make for. It only guides the search.
    std::function<std::vector<Spot>(const Mine &)> targets;
    std::function<bool(const Mine &)> isDone;
    int mostPositions = 400'000;
};

Quest questToEscape();

/// It waits a fifth of a second before each dig, and keeps its distance from guards.
std::optional<std::string> solve(const Mine &start, const Quest &quest);

} // namespace gameverse::gold_runner
