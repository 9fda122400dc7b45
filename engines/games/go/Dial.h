// Go's dial of skill: from a random mover, through a learner who plays by eye, to a long search.
#pragma once

#include "core/Opponent.h"
#include "games/go/Go.h"

namespace gameverse::go {

/// For a skill that searches. A larger board gets fewer, so that a move takes about as long.
int playoutsAt(Skill skill, const Board &board);

/// None to resign.
std::optional<Move> moveAtSkill(const Go &game, Skill skill, SearchContext &thinking);
/// The analysis behind that move, for a skill that searches.
Analysis<Move> analyseAtSkill(const Go &game, Skill skill, const SearchContext &thinking);

} // namespace gameverse::go
