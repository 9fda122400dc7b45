// What a game of Trivia leaves: a match for history, or for one team alone a score.
#pragma once

#include "features/trivia/TriviaGame.h"
#include "shell/session/Session.h"

namespace gameverse {

/// A game that is not over has a team that resigns.
SessionResult resultOf(const TriviaGame &game, std::optional<int> resigner = {});

} // namespace gameverse
