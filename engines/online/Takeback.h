// Taking a move back in a network match, which the other player must allow.
#pragma once

#include "match/Match.h"

namespace gameverse {

std::optional<Refusal> refusalOfTakeback(const Match &match, Side side);
/// Undoes the side's last move and all that has followed it. It must not have been refused.
void takeBack(Match &match, Side side);

} // namespace gameverse
