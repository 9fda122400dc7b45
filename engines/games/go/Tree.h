// Monte Carlo tree search for Go, guided by priors and by rapid action value estimation (RAVE).
#pragma once

#include "games/go/Go.h"
#include "games/go/Playout.h"
#include "games/go/Priors.h"

#include <stop_token>

namespace gameverse::go {

/// What a search is asked.
struct Question {
    std::vector<Point> candidates; ///< Legal moves, at least one. noPoint is the pass.
    PointSet favoured;             ///< These win a close call.
    double extraKomi = 0;          ///< The search plays as though White had this much more.
};

struct BestMove {
    Point move = noPoint;
    int chances = 50; ///< The mover's, from 0 to 100, at the true komi.
    int playouts = 0;
};

class Tree {
public:
    Tree(const Go &game, const Question &question, Random random);

    /// Ends early once more playouts could not change the move, or the game is clearly decided.
    BestMove search(int playouts, const std::stop_token &stop);

private:
    struct Average {
        float mean = 0;
        float weight = 0;

        void add(float reward, float itsWeight = 1)
        {
            weight += itsWeight;
            mean += itsWeight * (reward - mean) / weight;
        }
    };

    /// Rewards are those of the player who made the move.
    struct Node {
        Node(Point point, Prior prior);
        float promise() const;

        std::int16_t move;
        std::uint16_t childCount = 0;
        std::uint32_t firstChild = 0;
        int visits = 0;
        Average direct; ///< Of the playouts that began with the move.
        Average rapid;  ///< Of those in which its player took the point at any time.
        float hunch;    ///< What is left of the prior's head start, which fades with visits.
        float favour = 0;
    };

    std::span<Node> childrenOf(std::size_t parent);
    std::size_t mostPromisingChild(std::size_t parent);
    void expand(std::size_t leaf, const Board &board, bool followsPass);
    void adoptChildren(std::size_t parent, std::size_t firstChild);
    void simulate();
    float blackReward(int blackLead) const;
    void learn(float blackReward);
    const Node &favourite();
    bool isDecided(int done, int playouts);

    const Go &m_game;
    std::vector<Point> m_points;
    double m_extraKomi;
    Playout m_playout;
    std::vector<Node> m_nodes;
    std::vector<std::size_t> m_path; ///< From the root, in the current simulation.
    std::vector<Point> m_moves;      ///< Those of that path, and of its playout.
    PointMap<int> m_halfPoints;      ///< What each first move has scored, at the true komi.
};

} // namespace gameverse::go
