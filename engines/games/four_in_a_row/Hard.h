// Perfect Four-in-a-Row: the opening book, and the solver after it. Only a stop makes it guess.
#pragma once

#include "core/GameEntry.h"
#include "games/four_in_a_row/FourInARow.h"

namespace gameverse::four_in_a_row {

Analysis<Drop> analyse(const FourInARow &game, SearchContext &thinking);
Analyser analyser();
Scorer makeScorer(Book book);

} // namespace gameverse::four_in_a_row
