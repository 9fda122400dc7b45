// Undo and redo as a player means them: against the computer, its reply goes with the move.
#pragma once

#include "match/Match.h"
#include "match/Seat.h"

#include <variant>

namespace gameverse {

/// What was done, in sentences, or why it could not be.
using TakeBack = std::variant<std::vector<Message>, Refusal>;

bool canUndo(const Match &match, const Seats &seats);
TakeBack undoTurn(Match &match, const Seats &seats);
TakeBack redoTurn(Match &match, const Seats &seats);

} // namespace gameverse
