// What a game can tell of a position beyond its view, for a player who cannot look it over.
#pragma once

#include "core/Position.h"

#include <stop_token>

namespace gameverse {

struct PieceKind {
    std::string_view symbols; ///< Those of its pieces, on either side.
    /// Its letter, and then the words that ask for it, as in "N knight knights".
    Message words;
};

/// Joined stones of one colour, and the empty points beside them.
struct Chain {
    std::vector<Cell> stones;
    std::vector<Cell> liberties;
};

/// A game leaves out what it has no use for.
struct Insight {
    std::vector<PieceKind> kinds; ///< In the order in which they are read out.
    /// The pieces that the side stands to lose if the other side moves next.
    std::vector<Cell> (*endangered)(const Position &position, Side side) = nullptr;
    /// Empty where there is no stone.
    Chain (*chainAt)(const Position &position, Cell cell) = nullptr;
    /// A sentence on who is ahead. It is slow, and the same each time for one position.
    Message (*estimate)(const Position &position, const std::stop_token &stop) = nullptr;
};

} // namespace gameverse
