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

struct OwnedCell {
    Cell cell;
    Side owner = Side::First;
};

/// How a review weighs moves in a game that is seldom proven. Leads are as in AnalysedLine.
struct Yardstick {
    std::uint64_t positions = 0; ///< How many the analyser searches in each position.
    int mistake = 0;             ///< The least lead that it is a mistake to give up.
    int clearLead = 0;           ///< Beyond it the analyser overstates, and only half counts.
    int win = 0;                 ///< The lead that a won game counts as.
    Message cost;                ///< A sentence with a place for the lead that a move gives up.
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
    /// The cells that one side is likely to have at the end. It is as slow as an estimate.
    std::vector<OwnedCell> (*likelyOwners)(const Position &position,
                                           const std::stop_token &stop) = nullptr;
    /// The worth of the first side's pieces less the second's, in hundredths of a pawn or a man.
    int (*material)(const Position &position) = nullptr;
    Yardstick (*yardstick)(const Position &position) = nullptr;
    /// A move and the reply to it share a number.
    bool numbersPairs = false;
    /// The next move's, in a game whose start positions give one.
    int (*moveNumber)(const Position &position) = nullptr;
};

} // namespace gameverse
