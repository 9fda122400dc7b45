// The draughts engine, and the five levels that are made from it.
#pragma once

#include "games/draughts/Draughts.h"
#include "search/FiveLevels.h"

namespace gameverse::draughts {

/// From Beginner to Master.
std::vector<Opponent> opponents();

/// A player must be to move. The line that is found holds only that move.
SearchResult<Move> findMove(const Draughts &game, const Strength &strength,
                            SearchContext &thinking);

} // namespace gameverse::draughts
