// The five computer players of Go.
#pragma once

#include "core/Opponent.h"

namespace gameverse::go {

/// From Beginner to Master.
std::vector<Opponent> opponents();

} // namespace gameverse::go
