// The chess engine, and the five levels that are made from it.
#pragma once

#include "games/chess/Chess.h"
#include "search/FiveLevels.h"

namespace gameverse::chess {

/// From Beginner to Master.
std::vector<LevelPlan> levelPlans();
std::vector<Opponent> opponents();

/// The board must have a legal move, but the game may have been drawn by rule.
SearchResult<Move> findMove(const Chess &game, Strength strength, SearchContext &thinking,
                            const SearchListener<Move> &listener = {});

} // namespace gameverse::chess
