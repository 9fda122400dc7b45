// Four-in-a-Row's Standard opponent: a few tactics, then a search.
#pragma once

#include "core/Opponent.h"
#include "games/four_in_a_row/FourInARow.h"

namespace gameverse::four_in_a_row {

Drop standardMove(const FourInARow &game, SearchContext &thinking);

} // namespace gameverse::four_in_a_row
