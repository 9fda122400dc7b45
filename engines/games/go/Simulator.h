// One thread's part in a search: down the tree, through a playout, and back up with the result.
#pragma once

#include "games/go/Playout.h"
#include "games/go/Tree.h"

namespace gameverse::go {

/// Each has cache lines of its own, since it writes its random numbers at every move.
class alignas(128) Simulator {
public:
    /// The tree must outlive this.
    Simulator(Tree &tree, Random random);

    /// Begins with that candidate, or else with the most promising.
    void simulate(std::optional<Point> firstMove = {});

private:
    Node &mostPromisingChild(const Node &parent) const;
    bool expand(Node &leaf, const Board &board, bool followsPass);
    float blackReward(int blackLead) const;
    void learn(float blackReward);

    Tree &m_tree;
    const SearchSettings &m_settings;
    Playout m_playout;
    std::vector<Node *> m_path; ///< From the root, in the current simulation.
    std::vector<Point> m_moves; ///< Those of that path, and of its playout.
};

} // namespace gameverse::go
