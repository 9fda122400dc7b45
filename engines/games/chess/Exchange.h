// What a move wins or loses in material once both sides have finished taking on its square.
#pragma once

#include "games/chess/Board.h"

namespace gameverse::chess {

/// The values that players count by. A king is never taken, so it may take anything.
inline constexpr PerKind<int> tradeValues{{0, 100, 320, 320, 500, 950, 0}};

/// What the move takes, and gains by promotion.
inline int materialGainOf(const Board &board, Move move)
{
    return tradeValues[board.victimOf(move)]
        + (move.promotes() ? tradeValues[move.promotion()] - tradeValues[Kind::Pawn] : 0);
}

/// Static exchange evaluation: each side takes with its cheapest piece, or stops. Pins are ignored.
bool exchangeYields(const Board &board, Move move, int atLeast);

} // namespace gameverse::chess
