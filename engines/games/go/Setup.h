// The first position of a game: its board, handicap, komi and way of counting.
#pragma once

#include "core/GameSetup.h"
#include "games/go/Go.h"

namespace gameverse::go {

inline constexpr int leastHandicap = 2;
inline constexpr int mostHandicap = 9;
inline constexpr const char *usualKomi = "6.5";
inline constexpr const char *usualKomiWithHandicap = "0.5";

/// How many fixed points GTP gives a board: 9, 4, or none below 7×7.
int mostFixedHandicap(int size);
/// The fixed points of GTP, for a handicap up to mostFixedHandicap().
std::vector<Point> handicapPoints(int size, int handicap);
std::vector<Point> starPoints(int size);
/// Black stones on those points, and White to move.
Board handicapBoard(int size, const std::vector<Point> &points);
/// None unless the text is a decimal number of a sane size.
std::optional<double> readKomi(std::string_view text);

std::variant<Go, Refusal> gameFrom(const GameSetup &setup);

} // namespace gameverse::go
