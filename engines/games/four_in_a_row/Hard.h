// Perfect Four-in-a-Row: the opening book, and the solver after it.
#pragma once

#include "FourInARow.h"
#include "core/GameEntry.h"

namespace gameverse::four_in_a_row {

Analysis<Drop> analyse(const FourInARow &game, Thinking &thinking);
Scorer makeScorer(Book book);

} // namespace gameverse::four_in_a_row
