#include "features/study/ReplayLine.h"

#include "features/study/NoteWords.h"
#include "study/Review.h"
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
        const MatchRecord &record = m_past.match.record();
        Frame frame{.position = m_frames.back().position};
        if (next.isStep()) {
            for (const std::string &step : stepsOf(record, next)) {
                frame.position = after(frame.position, step);
                frame.steps.push_back(frame.position.lastStep());
            }
        } else {
            frame.position = positionAfter(record, frame.position, next);
        }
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
        names.push_back(node.isStep()
                            ? m_frames[index - 1]
                                  .position.wordsFor(stepsOf(m_past.match.record(), node).front())
                                  .name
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

std::size_t ReplayLine::goThrough(GameTree::Id node)
{
    follow(node, 1);
    return std::min(static_cast<std::size_t>(std::ranges::find(m_nodes, node) - m_nodes.begin()),
                    m_nodes.size() - 1);
}

std::optional<std::size_t> ReplayLine::variationStart(std::size_t index) const
{
    for (; index > 0 && !m_nodes.empty(); --index) {
        if (tree().beginsVariation(m_nodes[index]))
            return index;
    }
    return std::nullopt;
}

std::pair<FiledGame, GameTree::Id> ReplayLine::toAnalyse(const PastMatch &annotated,
                                                         std::size_t index) const
{
    if (m_past.source)
        return {annotated.filed(), m_nodes[index]};
    const MatchRecord &record = m_past.match.record();
    const bool hasFile = fileFormatOf(record.gameKey).has_value();
    FiledGame game = hasFile
        ? annotated.filed()
        : FiledGame{.record =
                        Match(m_past.match.game(), record.variant, MatchFormat::Single, 0).record(),
                    .players = {m_past.seats.first.name, m_past.seats.second.name}};
    // Either way the moves of the main line are numbered from 1.
    GameTree::Id last = GameTree::root;
    GameTree::Id shown = last;
    for (std::size_t each = 0; each < m_frames.size(); ++each) {
        const Frame &frame = m_frames[each];
        if (frame.round != m_frames[index].round || !isReviewed(frame))
            continue;
        std::vector<std::string> steps;
        std::ranges::transform(frame.steps, std::back_inserter(steps), &Step::notation);
        last = hasFile ? last + 1 : game.tree.add(last, {TreeNode::Kind::Move, joined(steps, " ")});
        shown = each <= index ? last : shown;
    }
    return {std::move(game), shown};
}

std::optional<Match> ReplayLine::toPlayOnFrom(std::size_t index) const
{
    if (m_nodes.empty() || m_past.match.game().setUp == nullptr
        || nodeAt(index).kind == TreeNode::Kind::Unplayable)
        return std::nullopt;
    const auto match = std::get<Match>(Match::fromRecord(
        recordOfLine(m_past.match.record(), tree(), std::span(m_nodes).first(index + 1))));
    return match.isRoundOver() ? std::nullopt : std::optional(match);
}

} // namespace gameverse
