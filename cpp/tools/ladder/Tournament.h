// Plays the games that a ladder's schedule asks for.
#pragma once

#include "tools/ladder/Schedule.h"

namespace gameverse::ladder {

/// Adds games to the journal until the schedule wants no more. Each game has a seed of its own,
/// which follows from its pairing and its number there.
void playTournament(Journal &journal, const GameEntry &game, std::string_view variant,
                    const Effort &effort);

} // namespace gameverse::ladder
