// The positions of a game tree. Of a record, only the game, the variant and the options count.
#pragma once

#include "core/Position.h"
#include "core/Random.h"
#include "match/MatchRecord.h"
#include "study/GameTree.h"

#include <span>

namespace gameverse {

/// A position from which every move is given, so that no automatic draw or ko holds one up.
std::variant<Position, Refusal> givenPosition(const MatchRecord &record, const std::string &fen);

/// Whether every node obeys the game's rules, as the functions below need.
bool isPlayable(const MatchRecord &record, const GameTree &tree);

/// Of a node that is a step: its move, and any chance steps after it.
std::vector<std::string> stepsOf(const MatchRecord &record, const TreeNode &node);
/// A node for the move that has just been played, with the chance steps after it drawn.
TreeNode moveLeadingTo(Position position, Random &chance);

// These throw for a node that was not checked by the game's rules.
Position rootPosition(const MatchRecord &record, const GameTree &tree);
Position positionAfter(const MatchRecord &record, Position before, const TreeNode &node);

/// A match of a line's moves, all of them given. It starts at the last node that sets a position.
MatchRecord recordOfLine(MatchRecord record, const GameTree &tree,
                         std::span<const GameTree::Id> line);

} // namespace gameverse
