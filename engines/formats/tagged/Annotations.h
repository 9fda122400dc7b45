// Comments, the commands in them, and the signs that stand for glyphs.
#pragma once

#include "study/GameTree.h"

namespace gameverse::formats {

/// After what it has, with a space between.
void addToComment(std::string &comment, std::string_view text);
/// A piece of a file that could not be read as a game, made fit to be kept in a comment.
std::string asRemark(std::string_view source);
/// Makes both comments fit to be written, and turns commands such as [%clk 1:00:00] into marks.
void tidy(Notes &notes);

/// Takes signs such as "!?" or "+-", alone or after a move. Unknown ones join the comment.
void addSigns(Notes &notes, std::string_view signs);

} // namespace gameverse::formats
