// Asking a built-in opponent in a match, where it may resign in place of moving.
#pragma once

#include "match/Match.h"

namespace gameverse {

/// What it thinks with. A game that has come to its count is counted, and not resigned.
SearchContext computersThinking(const Match &match, std::stop_token stop = {});

/// Plays its move, or ends the round by its resignation. Throws std::logic_error on an illegal
/// move.
void playComputersAnswer(Match &match, std::string_view answer);

} // namespace gameverse
