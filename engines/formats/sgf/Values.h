// Points and numbers, as SGF writes them.
#pragma once

#include "core/Cell.h"

#include <vector>

namespace gameverse::formats {

/// "pd" counts from the top left. None for a point that is off the board.
std::optional<Cell> cellOfSgfPoint(std::string_view point, int boardSize);
std::string sgfPointOf(Cell cell, int boardSize);
/// The points of "aa:cc", given its two corners.
std::vector<Cell> rectangleBetween(Cell corner, Cell opposite);

/// Of a number such as "-6.50" or "6,5". Further decimals are dropped.
std::optional<int> hundredthsIn(std::string_view number);
/// With no needless noughts.
std::string decimalOf(int hundredths);

} // namespace gameverse::formats
