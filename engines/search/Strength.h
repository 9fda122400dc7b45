// How well the selective search plays, and how that follows from a skill.
#pragma once

#include "core/Opponent.h"
#include "search/Budget.h"

#include <span>

namespace gameverse {

struct Strength {
    static constexpr int fullDepth = 64;

    int depth = fullDepth;
    /// Before SearchContext scales it.
    std::uint64_t positions = Budget::unlimited;
    /// Each move is misjudged by up to so much either way, though a win or a loss never is.
    int noise = 0;
    /// How often it fails to see a quiet move, of either side. See Oversight.
    int missesInThousand = 0;
};

struct DialMark {
    Skill skill = 0;
    std::uint64_t positions = 1;
    int noise = 0;
    int missesInThousand = 0;
};

/// The marks rise from a skill of 0 to fullSkill. Between them, positions grow geometrically.
Strength strengthAt(Skill skill, std::span<const DialMark> marks);

/// For a game that is decided, which a learner's errors would only drag out. The fewer moves it
/// misses, the nearer it comes to searching so many positions.
Strength finishingOff(Strength strength, std::uint64_t enoughPositions);

} // namespace gameverse
