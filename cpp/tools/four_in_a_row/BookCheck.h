// Measures what positions cost the solver that Hard uses, from a cold table.
#pragma once

#include "games/four_in_a_row/OpeningBook.h"

namespace gameverse::four_in_a_row {

struct Costs {
    std::uint64_t mean = 0; ///< In positions searched.
    std::uint64_t worst = 0;
    Bitboard slowest;
    double seconds = 0; ///< The processor's time for the slowest.
};

/// There must be at least one key.
Costs costsOf(const std::vector<Bits> &keys, OpeningBook book, int threads);

} // namespace gameverse::four_in_a_row
