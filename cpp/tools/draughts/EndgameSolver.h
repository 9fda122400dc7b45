// Solves the endings with few pieces by retrograde analysis, under the rules that draw a game.
#pragma once

#include "games/draughts/Rules.h"

#include <vector>

namespace gameverse::draughts {

/// The result for the mover, when the counts towards a draw start from nothing.
struct Solution {
    std::int8_t sign = 0;
    /// Until the game ends or the counts start again. The winner hurries, and the loser delays.
    std::uint8_t plies = 0;
    /// False for a number that stands for no position, and where either side could capture.
    bool isQuiet = false;
};

/// In the order of EndgameIndex. Positions with more pieces are left as not quiet.
std::vector<Solution> solveEndgames(const Rules &rules, int mostPieces);

} // namespace gameverse::draughts
