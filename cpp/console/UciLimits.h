// What UCI's "go" asks for, and how a clock's time is shared among the moves.
#pragma once

#include "search/Strength.h"

#include <chrono>

namespace gameverse::console {

struct UciLimits {
    using Time = std::chrono::milliseconds;

    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<Time> deadline;
    std::optional<Time> lastDeepening; ///< No iteration begins after this.
    std::optional<int> perftDepth;
    bool isInfinite = false;
    std::vector<std::string> complaints; ///< About the words that were ignored.

    /// Reads the words after "go".
    static UciLimits read(std::span<const std::string> words, Side mover);

    /// Any limit replaces the strongest level's own budget. The others keep theirs as well.
    Strength appliedTo(Strength strength, bool isStrongest) const;
};

} // namespace gameverse::console
