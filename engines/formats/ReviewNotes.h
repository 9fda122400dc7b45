// Writes a review's verdict on a move into a file's game.
#pragma once

#include "formats/FiledGame.h"
#include "study/Assessment.h"

namespace gameverse {

/// A move that had a better one gets the format's sign for it, the comment, and that line as a
/// variation. What the game holds already stays, and is not added again.
void addReviewNotes(FiledGame &game, GameTree::Id move, const MoveAssessment &assessment,
                    const std::string &comment);

} // namespace gameverse
