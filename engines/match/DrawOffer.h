// When a draw may be offered, and how the computer answers.
#pragma once

#include "match/Match.h"
#include "match/Seat.h"

namespace gameverse {

/// Why the player to move cannot offer a draw, if that is so.
std::optional<Refusal> refusalOfDrawOffer(const Match &match);

/// The answer to the player to move. The computer accepts when it stands clearly worse, and in a
/// long game that is level. It takes as long as Hard's move does.
bool computerAcceptsDraw(const Match &match, const std::stop_token &stop = {});

Message drawDeclinedBy(const Seat &seat);

} // namespace gameverse
