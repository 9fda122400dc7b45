#include "features/study/ReplayLine.h"

#include "features/study/NoteWords.h"
#include "study/TreePositions.h"

#include <algorithm>

namespace gameverse {

ReplayLine::ReplayLine(const PastMatch &past) : m_past(past)
{
    if (!past.source) {
        m_frames = framesOf(past.match);
        return;
    }
    m_frames.push_back({.position = rootPosition(past.source->record, tree())});
    follow(GameTree::root, 1);
}

void ReplayLine::follow(GameTree::Id node, std::size_t framesKept)
{
    m_nodes = tree().lineThrough(node);
    // Each frame holds a position, and a line may have any number of remarks.
    m_nodes.resize(
        std::min(m_nodes.size(),
                 std::max<std::size_t>(framesKept + 1, std::size_t{2} * formats::mostMovesInLine)));
    m_frames.erase(m_frames.begin() + static_cast<std::ptrdiff_t>(framesKept), m_frames.end());
    for (std::size_t index = framesKept; index < m_nodes.size(); ++index) {
        const TreeNode &next = nodeAt(index);
        Frame frame{.position =
                        positionAfter(m_past.match.record(), m_frames.back().position, next)};
        if (next.isStep())
            frame.steps = {frame.position.lastStep()};
        m_frames.push_back(std::move(frame));
    }
    numberMoves(m_past.match.game(), m_frames);
}

const TreeNode &ReplayLine::nodeAt(std::size_t index) const
{
    static const TreeNode plain;
    return m_nodes.empty() ? plain : tree()[m_nodes[index]];
}

std::vector<GameTree::Id> ReplayLine::siblingsAt(std::size_t index) const
{
    if (m_nodes.empty() || index == 0)
        return {};
    const std::vector<GameTree::Id> siblings = tree().childrenOf(m_nodes[index - 1]);
    return siblings.size() > 1 ? siblings : std::vector<GameTree::Id>();
}

std::vector<Message> ReplayLine::branchesAt(std::size_t index) const
{
    std::vector<Message> names;
    for (const GameTree::Id id : siblingsAt(index)) {
        const TreeNode &node = tree()[id];
        names.push_back(node.isStep() ? m_frames[index - 1].position.wordsFor(node.text).name
                                      : nameOf(node.kind));
    }
    return names;
}

std::size_t ReplayLine::branchTakenAt(std::size_t index) const
{
    const std::vector<GameTree::Id> siblings = siblingsAt(index);
    return static_cast<std::size_t>(std::ranges::find(siblings, keyOf(index)) - siblings.begin());
}

void ReplayLine::takeBranch(std::size_t index, std::size_t branch)
{
    follow(siblingsAt(index).at(branch), index);
}

std::optional<std::size_t> ReplayLine::variationStart(std::size_t index) const
{
    for (; index > 0 && !m_nodes.empty(); --index) {
        if (tree().beginsVariation(m_nodes[index]))
            return index;
    }
    return std::nullopt;
}

std::optional<Match> ReplayLine::toPlayOnFrom(std::size_t index) const
{
    if (m_nodes.empty() || nodeAt(index).kind == TreeNode::Kind::Unplayable)
        return std::nullopt;
    const auto match = std::get<Match>(Match::fromRecord(
        recordOfLine(m_past.match.record(), tree(), std::span(m_nodes).first(index + 1))));
    return match.isRoundOver() ? std::nullopt : std::optional(match);
}

} // namespace gameverse
