// Positions as PDN's FEN tag writes them: "W:W31,K32:B1-5".
#pragma once

#include "core/Message.h"
#include "games/draughts/Board.h"

#include <string>
#include <variant>

namespace gameverse::draughts {

/// White's list and then Black's, each in rising order and without ranges.
std::string fenOf(const Rules &rules, const Board &board);
std::variant<Board, Refusal> readFen(const Rules &rules, std::string_view text);

/// For a number that Rules::cellNumbered() does not know.
Refusal noSuchSquare(const Rules &rules, std::string_view number);

} // namespace gameverse::draughts
