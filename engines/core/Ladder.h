// The rated opponents of a board game in one variant. See docs/ladder.md.
#pragma once

#include "core/Opponent.h"

#include <vector>

namespace gameverse {

struct Ladder {
    std::string_view variant;
    /// Weakest first. Each has a skill and a rating, and scores about 70% against the one before.
    std::vector<Opponent> rungs;
    /// It keeps its own way of playing, so it has a rating but is no rung.
    std::optional<Opponent> standard;

    /// The opponent of that grade, or else the nearest rung that bears its level's name. Nothing if
    /// the game lacks the level.
    const Opponent *nearestTo(Grade grade) const;
};

} // namespace gameverse
