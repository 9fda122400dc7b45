#include "formats/Reading.h"

#include "formats/Unicode.h"
#include "study/TreePositions.h"

#include <algorithm>

namespace gameverse::formats {

Message tooManyMoves()
{
    return pluralPhrase("Files", "The game has more than %n move(s).").counting(mostMovesInLine);
}

Message tooManyItems()
{
    return phrase("Files", "The game has more than a million moves, tags and marks.");
}

Message nestedTooDeeply(int limit)
{
    return phrase("Files", "The game's variations are nested more than %1 deep.").with(limit);
}

Message notAMove(std::string_view text)
{
    return phrase("Files", "\"%1\" is not a move.").with(excerptOfText(text));
}

Message unknownResult(std::string_view text)
{
    return phrase("Files", "The result \"%1\" was not understood.").with(excerptOfText(text));
}

Message refusedMove(int number, std::string_view text, const Message &reason)
{
    return phrase("Files", "Move %1 (%2): %3").with(number).with(excerptOfText(text)).with(reason);
}

void takeMainLine(FiledGame &game)
{
    const GameTree &tree = game.tree;
    std::vector<GameTree::Id> line = tree.lineThrough(GameTree::root);
    int moves = 0;
    const auto isBreak = [&](GameTree::Id id) {
        const TreeNode &node = tree[id];
        moves += static_cast<int>(node.kind == TreeNode::Kind::Move);
        return node.kind == TreeNode::Kind::NullMove || (node.setsPosition() && moves > 0);
    };
    const auto end = std::ranges::find_if(line, isBreak);
    if (end != line.end() && tree[*end].kind == TreeNode::Kind::Setup)
        game.notices.push_back(
            phrase("Files", "A new position is set up after move %1, so the main line ends there.")
                .with(moves));
    game.record = recordOfLine(std::move(game.record), tree, {line.begin(), end});
}

} // namespace gameverse::formats
