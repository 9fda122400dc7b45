// A search without noise that goes on until it is stopped, and tells what it finds as it goes.
#pragma once

#include "core/Advice.h"
#include "core/PositionState.h"

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

namespace gameverse {

/// One of the mover's choices, and what would come of it.
struct AnalysedLine {
    std::vector<std::string> moves;   ///< That move, and then the play that is expected.
    std::optional<Forecast> forecast; ///< Only where it is proven.
    int chances = 50;                 ///< The mover's share of the result, from 0 to 100.
    /// The mover's, in hundredths of a pawn, a man or a point, where the game counts in those.
    std::optional<int> lead;
};

struct AnalysisReport {
    int depth = 0; ///< In plies.
    std::uint64_t positions = 0;
    std::vector<AnalysedLine> lines; ///< The best first. There is at least one.
};

struct AnalysisRequest {
    int lines = 1; ///< A position that has fewer moves gets fewer.
    int threads = 1;
    std::stop_token stop;
};

/// May be called on any of the search's threads, but never on two at once.
using AnalysisListener = std::function<void(const AnalysisReport &)>;

/// Is called only when a player is to move. It reports at least once, however soon it is stopped,
/// and returns by itself only when there is no more to be found.
using Analyser =
    std::function<void(const Position &, const AnalysisRequest &, const AnalysisListener &)>;

} // namespace gameverse
