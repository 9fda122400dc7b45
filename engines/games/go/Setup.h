// The first position of a game: its board, handicap, komi and way of counting.
#pragma once

#include "core/GameSetup.h"
#include "games/go/Go.h"

namespace gameverse::go {

inline constexpr int leastHandicap = 2;
inline constexpr int mostHandicap = 9;

/// The fixed points of GTP, for a handicap from leastHandicap to mostHandicap.
std::vector<Point> handicapPoints(int size, int handicap);
/// Black stones on those points, and White to move.
Board handicapBoard(int size, const std::vector<Point> &points);
/// None unless the text is a decimal number of a sane size.
std::optional<double> readKomi(std::string_view text);

std::variant<Go, Refusal> gameFrom(const GameSetup &setup);

} // namespace gameverse::go
