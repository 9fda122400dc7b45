// The analyser of a game in which every position can be solved, and the sides take turns.
#pragma once

#include "core/Analyser.h"
#include "core/Opponent.h"

namespace gameverse {

/// Solves positions for one thread, and may learn from call to call.
struct Oracle {
    /// Has a forecast unless it was stopped.
    std::function<Advice(const Position &)> advise;
    std::function<std::uint64_t()> positionsSearched;
};

/// It reports the moves at a depth of 1 when it knows their results, and then the whole lines at
/// the depth of the longest.
Analyser solvedAnalyser(std::function<Oracle(const std::stop_token &)> makeOracle);

/// For an adviser that looks its answers up. Each counts as one position.
Analyser solvedAnalyser(const Adviser &perfect);

} // namespace gameverse
