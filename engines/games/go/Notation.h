// Points and positions as text: "d4", "d4,q16" and "W:Bd4,q16:Wc3".
#pragma once

#include "core/Message.h"
#include "games/go/Board.h"

#include <variant>

namespace gameverse::go {

std::string listOf(const std::vector<Point> &points);
/// Reads lower-case names with commas between them. The list may be empty.
std::variant<std::vector<Point>, Refusal> readPoints(std::string_view list, const Board &board);

std::string fenOf(const Board &board);
std::variant<Board, Refusal> readFen(std::string_view fen, int size);

} // namespace gameverse::go
