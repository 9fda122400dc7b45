// The kinds of move that games share, with how each is written, read and entered.
#pragma once

#include "core/Cell.h"
#include "core/Message.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gameverse {

/// A move, or the start of one, as a player enters it: perhaps a token, then cells.
struct Picks {
    std::optional<char> token;
    std::vector<Cell> cells;

    bool operator==(const Picks &) const = default;
};

/// A move as players meet it, where that is not its notation.
struct MoveWords {
    Message name;
    /// A sentence in place of "Ada played d4." Its last place is left open for the player's name.
    Message report;
    /// What its button says: for a move without cells, or for one of several with the same cells.
    Message label;
    std::string_view art; ///< A drawing for that button.
};

/// What all the moves of one kind have in common. A game that HasOwnNotation needs neither write
/// nor read.
struct MoveForm {
    std::string (*write)(const Picks &);
    /// Reads trimmed, lower-case text. Whether the move is legal is the game's affair.
    std::optional<Picks> (*read)(std::string_view);
    /// How to type such a move.
    Message (*howToWrite)();
    /// What to pick next.
    Message (*prompt)(const Picks &soFar);
    /// Why picks on the board are not legal, unless the game has a better reason.
    Message (*refusal)(const Picks &);
    /// Each move is one character, so a list of them needs no spaces.
    bool runsTogether = false;
};

struct TokenPlacement {
    Cell cell;
    char token = ' ';
};

struct Drop {
    Cell landing;
};

struct Slide {
    Cell from;
    Cell to;
};

// A bare Cell is the move that places the mover's own mark.
Picks picksOf(Cell move);
Picks picksOf(TokenPlacement move);
Picks picksOf(Drop move);
Picks picksOf(Slide move);

const MoveForm &formOf(Cell move);
const MoveForm &formOf(TokenPlacement move);
const MoveForm &formOf(Drop move);
const MoveForm &formOf(Slide move);

} // namespace gameverse
