// Plays a line of a draughts file. Where a capture fits several routes, later moves settle it.
#pragma once

#include "formats/tagged/TreeBuilder.h"
#include "games/draughts/Rules.h"

namespace gameverse::formats {

/// In lettered moves, the near side plays from the first rank.
LinePlayer draughtsLinePlayer(const draughts::Rules &rules, Side nearSide);

} // namespace gameverse::formats
