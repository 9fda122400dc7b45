// HA places no stones. They are set up, or are Black's first moves, or in careless files are taken
// to be on the fixed points.
#pragma once

#include "formats/sgf/Parser.h"

namespace gameverse::formats {

/// Turns any of those ways into setup stones, and gives the game its handicap.
void readHandicap(SgfGame &game, FiledGame &filed);

} // namespace gameverse::formats
