// The line that a replay shows: a match from its start, or one way through a file's tree.
#pragma once

#include "match/Replay.h"
#include "shell/files/PastMatch.h"

namespace gameverse {

class ReplayLine {
public:
    /// It starts on the main line, and must not outlive the match.
    explicit ReplayLine(const PastMatch &past);

    const std::vector<Frame> &frames() const { return m_frames; }
    /// The same number for a frame in every line that has it.
    std::size_t keyOf(std::size_t index) const { return m_nodes.empty() ? index : m_nodes[index]; }
    /// A match that is from no file has plain nodes.
    const TreeNode &nodeAt(std::size_t index) const;

    /// The first steps of the lines that part at a frame, its own among them. None if no line does.
    std::vector<Message> branchesAt(std::size_t index) const;
    /// Which of those the line takes.
    std::size_t branchTakenAt(std::size_t index) const;
    void takeBranch(std::size_t index, std::size_t branch);
    /// The line through that node, of a tree that may have changed. Returns the node's frame.
    std::size_t goThrough(GameTree::Id node);
    /// Where the innermost variation that holds a frame begins. None on the main line.
    std::optional<std::size_t> variationStart(std::size_t index) const;

    /// The game as a tree, with the node of that frame. Of a series it has that frame's round.
    std::pair<FiledGame, GameTree::Id> toAnalyse(const PastMatch &annotated,
                                                 std::size_t index) const;
    /// A match from that frame of a file's game, unless it is over there.
    std::optional<Match> toPlayOnFrom(std::size_t index) const;

private:
    const GameTree &tree() const { return m_past.source.value().tree; }
    std::vector<GameTree::Id> siblingsAt(std::size_t index) const;
    void follow(GameTree::Id node, std::size_t framesKept);

    const PastMatch &m_past;
    std::vector<GameTree::Id> m_nodes; ///< For each frame, where there is a tree.
    std::vector<Frame> m_frames;
};

} // namespace gameverse
