// Makes the tree of a written game, by playing each of its lines.
#pragma once

#include "formats/tagged/WrittenGame.h"

#include <span>

namespace gameverse::formats {

struct PlayedMove {
    TreeNode::Kind kind = TreeNode::Kind::Move;
    std::string text;           ///< As a TreeNode has it.
    std::string positionBefore; ///< Needed only where the move has variations.
};

struct PlayedLine {
    std::vector<PlayedMove> moves; ///< Those that could be played.
    Message refusal;               ///< Of the next, if there is one.
    Message notice;
};

/// Plays a line from a position, which is a FEN or empty for the usual start.
using LinePlayer = std::function<PlayedLine(const std::string &, std::span<const WrittenMove>)>;

struct BuiltGame {
    FiledGame game;      ///< It has its tree and its record, and no tags yet.
    bool isWhole = true; ///< Otherwise a part that could not be played became a comment.
};

using BuiltOrFault = std::variant<BuiltGame, Fault>;

/// The record gives the game, the variant and the start. Only the main line can have a fault.
BuiltOrFault built(const WrittenGame &written, const MatchRecord &record, const LinePlayer &play);

/// Takes the main line's last move for the result, if the fault is in it and it is that score.
bool takeLastMoveAsResult(WrittenGame &written, const Fault &fault,
                          bool (*isScore)(std::string_view));

} // namespace gameverse::formats
