// Plays a line of a chess file, straight on the board: words for each move would triple the time.
#pragma once

#include "formats/pgn/Languages.h"
#include "formats/tagged/TreeBuilder.h"

namespace gameverse::formats {

LinePlayer chessLinePlayer(const PieceLanguage &language);

} // namespace gameverse::formats
