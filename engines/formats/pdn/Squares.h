// The squares of draughts moves and positions, in the ways that files write them.
#pragma once

#include "games/draughts/Rules.h"

#include <string>
#include <vector>

namespace gameverse::formats {

std::vector<int> numbersIn(std::string_view text);
/// None unless the text is two or more numbered squares with signs between them.
std::vector<int> squaresOfMove(std::string_view text);

/// Whether a move or a FEN names its squares as chess does.
bool isLettered(std::string_view text);
/// With numbers for its lettered squares, where that side plays from the first rank.
std::string withNumberedSquares(std::string_view text, const draughts::Rules &rules, Side nearSide);

/// Without the counters that some servers add, and with the K that some collections leave off a
/// king that still stands where it was crowned.
std::string plainFen(std::string_view fen, const draughts::Rules &rules);
/// Only the counters are left out.
std::string_view piecesOfFen(std::string_view fen);

} // namespace gameverse::formats
