#include "formats/tagged/MoveText.h"

#include "formats/tagged/Annotations.h"

#include <utility>

namespace gameverse::formats {
namespace {

template <class Item>
void append(std::vector<Item> &items, const std::vector<Item> &more)
{
    items.insert(items.end(), more.begin(), more.end());
}

} // namespace

void MoveText::takeMove(TreeNode::Kind kind, std::string_view text, std::size_t offset)
{
    OpenLine &open = m_open.back();
    const int count = static_cast<int>(open.line.moves.size());
    if (count == mostMovesInLine)
        fail(offset, tooManyMoves());
    else if (++m_items > mostItemsInGame)
        fail(offset, tooManyItems());
    if (m_game.fault)
        return;
    constexpr std::size_t longGame = 128;
    if (count == 0 && depth() == 0)
        open.line.moves.reserve(longGame);
    // Moving even empty notes takes time, and only these two places can have gathered any.
    WrittenMove &move = count == 0 || open.followsVariation
        ? open.line.moves.emplace_back(std::exchange(open.next, {}))
        : open.line.moves.emplace_back();
    move.node.kind = kind;
    move.node.text = text;
    move.offset = offset;
    move.number = open.moveNumber > 0 ? open.moveNumber : count / 2 + 1;
    open.followsVariation = false;
}

void MoveText::takeComment(std::string_view text)
{
    OpenLine &open = m_open.back();
    const bool leadsIn = open.line.moves.empty() || open.followsVariation;
    addToComment(leadsIn ? open.next.node.notes.leadIn : notes().comment, text);
}

WrittenMove &MoveText::lastMove()
{
    OpenLine &open = m_open.back();
    return open.line.moves.empty() ? open.next : open.line.moves.back();
}

Notes &MoveText::notes()
{
    return lastMove().node.notes;
}

void MoveText::openVariation(std::size_t offset)
{
    if (depth() == deepestNesting)
        fail(offset, nestedTooDeeply(deepestNesting));
    else
        m_open.push_back({.line = {.begin = offset + 1}});
}

void MoveText::closeVariation(std::size_t offset)
{
    if (depth() == 0) {
        fail(offset, phrase("Files", "A bracket closes a variation that was not opened."));
        return;
    }
    OpenLine closed = std::move(m_open.back());
    m_open.pop_back();
    const Notes &left = closed.next.node.notes;
    if (closed.line.moves.empty()) {
        // Each such bracket copies all that it holds, so that counts towards the limit.
        constexpr std::size_t bytesInItem = 64;
        m_items += (left.leadIn.size() + left.comment.size() + left.glyphs.size()) / bytesInItem
            + closed.next.variations.size();
        if (m_items > mostItemsInGame) {
            fail(offset, tooManyItems());
            return;
        }
        // Brackets round a remark or a sign, as in (!), make no variation.
        takeComment(left.leadIn);
        takeComment(left.comment);
        append(notes().glyphs, left.glyphs);
        append(lastMove().variations, closed.next.variations);
        return;
    }
    addToComment(closed.line.moves.back().node.notes.comment, left.leadIn);
    closed.line.end = offset;
    lastMove().variations.push_back(m_game.lines.size());
    m_game.lines.push_back(std::move(closed.line));
    m_open.back().followsVariation = true;
}

void MoveText::finish(std::size_t offset)
{
    if (depth() > 0) {
        fail(m_open[1].line.begin - 1, phrase("Files", "A variation is not closed."));
        return;
    }
    OpenLine &main = m_open.front();
    const Notes &left = main.next.node.notes;
    std::string &comment = main.line.moves.empty() ? m_game.comment : notes().comment;
    addToComment(comment, left.leadIn);
    addToComment(comment, left.comment);
    // Without a move to replace, a variation is only text.
    for (const std::size_t index : main.next.variations) {
        const WrittenLine &line = m_game.lines[index];
        addToComment(comment, asRemark(m_game.file.substr(line.begin, line.end - line.begin)));
    }
    main.line.end = offset;
    m_game.lines.front() = std::move(main.line);
}

void MoveText::fail(std::size_t offset, Message cause)
{
    if (!m_game.fault)
        m_game.fault = {offset, std::move(cause)};
}

} // namespace gameverse::formats
