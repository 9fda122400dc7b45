// A move as players make it, with every square that the piece lands on.
#pragma once

#include "core/FixedList.h"
#include "core/MoveForm.h"
#include "games/draughts/Board.h"

#include <vector>

namespace gameverse::draughts {

struct Move {
    /// Only the 32 squares that are not on an edge can be jumped.
    static constexpr std::size_t longestRoute = 33;

    FixedList<Cell, longestRoute> route; ///< The start, and then each landing.
    Footprint footprint{};
    int taken = 0;

    Cell start() const { return route[0]; }
    Cell end() const { return route[route.size() - 1]; }
};

Picks picksOf(const Move &move);
const MoveForm &formOf(const Move &move);

/// Every route of every legal move, in the order of their square numbers.
std::vector<Move> legalRoutes(const Rules &rules, const Board &board);
/// Leaves each move with the first of its routes.
std::vector<Move> distinctMoves(const Rules &rules, std::vector<Move> routes);
/// The captures that there would be if any number of pieces might be taken.
std::vector<Move> capturesOfAnyLength(const Rules &rules, const Board &board);

} // namespace gameverse::draughts
