// The openings that Hard's own play can reach and that it could not solve in time.
#pragma once

#include "games/four_in_a_row/Bitboard.h"

#include <optional>

namespace gameverse::four_in_a_row {

struct BookMove {
    Bits landing = 0;
    int score = 0;
};

std::optional<BookMove> lookUp(Bitboard position);

} // namespace gameverse::four_in_a_row
