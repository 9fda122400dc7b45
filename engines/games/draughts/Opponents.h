// The five levels of the computer player.
#pragma once

#include "core/Opponent.h"

namespace gameverse::draughts {

/// From Beginner to Master.
std::vector<Opponent> opponents();

} // namespace gameverse::draughts
