// Writes a review's verdict on a move into a file's game.
#pragma once

#include "formats/FiledGame.h"
#include "study/Assessment.h"

namespace gameverse {

// These do nothing for a move that had no better one. What the game holds already stays, and is not
// added again.

/// The format's sign for its grade, and the comment.
void addVerdict(FiledGame &game, GameTree::Id move, const MoveAssessment &assessment,
                const std::string &comment);
/// As a variation.
void addBetterLine(GameTree &tree, GameTree::Id move, const MoveAssessment &assessment);

} // namespace gameverse
