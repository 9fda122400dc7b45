// Four-in-a-Row's Standard opponent: a few tactics, then a search.
#pragma once

#include "FourInARow.h"
#include "core/Opponent.h"

namespace gameverse::four_in_a_row {

Drop standardMove(const FourInARow &game, Thinking &thinking);

} // namespace gameverse::four_in_a_row
