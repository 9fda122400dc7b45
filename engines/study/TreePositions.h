// The positions of a game tree. Of a record, only the game, the variant and the options count.
#pragma once

#include "core/Position.h"
#include "match/MatchRecord.h"
#include "study/GameTree.h"

#include <span>

namespace gameverse {

/// A position from which every move is given, so that no automatic draw or ko holds one up.
std::variant<Position, Refusal> givenPosition(const MatchRecord &record, const std::string &fen);

// These throw for a node that was not checked by the game's rules.
Position rootPosition(const MatchRecord &record, const GameTree &tree);
Position positionAfter(const MatchRecord &record, Position before, const TreeNode &node);

/// A match of a line's moves, all of them given. It starts at the last node that sets a position.
MatchRecord recordOfLine(MatchRecord record, const GameTree &tree,
                         std::span<const GameTree::Id> line);

} // namespace gameverse
