// Changes to a node's notes that the game's file format can hold.
#pragma once

#include "formats/FiledGame.h"

namespace gameverse {

/// In PGN and PDN braces become brackets, since they would end the comment.
void setComment(Notes &notes, FileFormat format, std::string text);

/// Draws an arrow, or a circle if the two cells are one, or takes it away if it is there. True if
/// it has drawn it.
bool toggleMark(Notes &notes, FileFormat format, const BoardView &board, Cell from, Cell to);

} // namespace gameverse
