// How every level but Hard judges a Four-in-a-Row position.
#pragma once

#include "games/four_in_a_row/FourInARow.h"
#include "search/OpenLines.h"

namespace gameverse::four_in_a_row {

struct OpenFours {
    static int score(const FourInARow &game, Side side)
    {
        return openLinesLead(game, side, std::array{0, 1, 8, 40, 0});
    }

    static auto orderedMoves(const FourInARow &game)
    {
        return game.dropsInOrder({3, 2, 4, 1, 5, 0, 6});
    }
};

} // namespace gameverse::four_in_a_row
