// A move for the player, with the reason in words.
#pragma once

#include "match/Match.h"

namespace gameverse {

struct Hint {
    LegalMove move;
    std::vector<Message> sentences;
};

/// Why there can be no hint now, if that is so.
std::optional<Refusal> refusalOfHint(const Match &match);

/// A player must be to move. It takes as long as Hard's move does.
Hint hintFor(const GameEntry &game, const Position &position, SearchContext thinking);

} // namespace gameverse
