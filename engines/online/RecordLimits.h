// How long a refereed match's record may get, and how one side is kept from filling it.
#pragma once

#include "match/Match.h"

namespace gameverse::record_limits {

inline constexpr std::size_t mostSteps = 2000;
inline constexpr std::size_t mostCharacters = 32000;
/// Marking dead stones in Go keeps the turn. A side that has put this much more into the record
/// than the other may only end its turn, so that it cannot reach those limits alone.
inline constexpr int mostStepsAhead = 200;
inline constexpr int mostCharactersAhead = 4000;
/// Once Go's marks have been sent back and forth so often, they stand. The player to move can
/// accept them or play on, and insisting on others is taken as playing on.
inline constexpr int mostProposals = 5;

bool isTooLong(const Match &match);
/// Whether the step that leads from a position being counted to the next one is a mark too many.
bool overdoesMarking(const Match &match, const Position &next);

} // namespace gameverse::record_limits
