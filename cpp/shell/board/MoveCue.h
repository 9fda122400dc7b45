// The sound of a move.
#pragma once

#include "core/Position.h"
#include "services/audio/Cue.h"

namespace gameverse {

/// A crowning, a capture and a score each have their own, in that order of rank.
Cue cueForMove(const Position &before, const Position &after);
/// By both sides together.
int pointsGained(const Position &before, const Position &after);

} // namespace gameverse
