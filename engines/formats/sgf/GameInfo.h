// What an SGF game says of itself: its board, komi, players and result.
#pragma once

#include "formats/sgf/Parser.h"

namespace gameverse::formats {

/// Moves those properties out of the game's nodes, and gives a game with its tags in standard form
/// and no moves yet. Throws a Fault for a game that cannot be played here.
FiledGame takeGameInfo(SgfGame &game);

/// The Fox server has ways of its own with komi and handicap.
bool isFromFox(const Properties &tags);

} // namespace gameverse::formats
