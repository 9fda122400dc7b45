// What a file says of a move, in words for the eye and the ear.
#pragma once

#include "formats/Markup.h"

#include <QStringList>

namespace gameverse {

/// Of a node that is no move.
/// A game that has no files keeps its notes as PGN would.
FileFormat formatOfNotes(const GameEntry &game);

Message nameOf(TreeNode::Kind kind);

/// Such as "!?", to follow the move's name.
QString signsOf(const Notes &notes);

/// The glyphs, the comments, the clock and the evaluation, each as a paragraph.
QStringList paragraphsOf(const Notes &notes, FileFormat format);
QString describeMarks(const std::vector<BoardMark> &marks, const BoardView &board);

} // namespace gameverse
