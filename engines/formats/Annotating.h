// Changes to a game's notes and tags that its file format can hold.
#pragma once

#include "formats/FiledGame.h"

namespace gameverse {

/// In PGN and PDN braces become brackets, since they would end the comment.
void setComment(Notes &notes, FileFormat format, std::string text);

/// Draws an arrow, or a circle if the two cells are one, or takes it away if it is there. True if
/// it has drawn it.
bool toggleMark(Notes &notes, FileFormat format, const BoardView &board, Cell from, Cell to);

/// For a game whose main line has changed: its result is now what the board shows at the end.
void takeResultFromBoard(FiledGame &game, Result result);

} // namespace gameverse
