// The one list of games.
#pragma once

#include "core/GameEntry.h"

namespace gameverse {

/// Every game, in library order. The entries live as long as the program.
const std::vector<GameEntry> &catalogue();
std::vector<const GameEntry *> boardGames();
const GameEntry *findGame(std::string_view key);

} // namespace gameverse
