// The import command: a line for each game of a PGN, PDN or SGF file.
#pragma once

#include "console/GameSource.h"

namespace gameverse::console {

/// False if a game was bad. Throws RefusedInput if the whole file is.
bool importGames(const GameSource &source, std::ostream &output, std::ostream &errors);

} // namespace gameverse::console
