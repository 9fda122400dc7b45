// Monte Carlo tree search. The tree holds players' moves only: chance is drawn anew in each
// playout.
#pragma once

#include "search/Budget.h"
#include "search/Heuristic.h"

#include <algorithm>
#include <cmath>

namespace gameverse {

/// The heuristic's orderedMoves() may leave out moves that are plainly bad.
template <BoardGame Game, class Heuristic = NoHeuristic>
class MonteCarlo {
public:
    using Move = typename Game::Move;

    /// Its tree stops growing at about `mostNodes`, and sampling goes on.
    MonteCarlo(Budget budget, Random random,
               std::size_t mostNodes = std::numeric_limits<std::uint32_t>::max())
        : m_budget(std::move(budget))
        , m_random(random)
        , m_mostNodes(mostNodes)
    {
        expand(0);
    }

    /// The move that was tried most. The budget must have an end.
    Move bestMove(const Game &game)
    {
        if (Heuristic::orderedMoves(game).size() > 1)
            grow(game, *moverOf(game.turn()));
        return mostTried(game);
    }

    /// Samples an unfinished game, the same one each time, until the budget is spent.
    void grow(const Game &game, Side side)
    {
        Budget::attempt([&] {
            for (;;)
                m_nodes.front().halfPoints += halfPointsOf(descend(game, 0), side);
        });
    }

    /// That side's, of the results so far.
    float share() const
    {
        return static_cast<float>(m_nodes.front().halfPoints + 1)
            / static_cast<float>(2 * m_nodes.front().visits + 2);
    }

    Move mostTried(const Game &game) const
    {
        return std::ranges::max(Heuristic::orderedMoves(game), {},
                                [&](Move move) { return m_nodes[childOf(0, move)].visits; });
    }

    Budget &budget() { return m_budget; }

private:
    static constexpr std::uint32_t visitsBeforeExpanding = 40;
    static constexpr float curiosity = 0.45F;

    struct Node {
        std::uint32_t visits = 0;
        std::uint32_t halfPoints = 0; ///< Won by the side that moved here.
        std::uint32_t firstChild = 0; ///< Of a block with one for each slot.
    };

    static std::uint32_t halfPointsOf(Result result, Side side)
    {
        if (result == Result::Draw)
            return 1;
        return result == winFor(side) ? 2 : 0;
    }

    void expand(std::size_t node)
    {
        m_nodes[node].firstChild = static_cast<std::uint32_t>(m_nodes.size());
        m_nodes.resize(m_nodes.size() + slotCount);
    }

    std::size_t childOf(std::size_t node, Move move) const
    {
        return m_nodes[node].firstChild + slotOf(move);
    }

    Result descend(Game game, std::size_t node)
    {
        while (game.turn() == Turn::Chance)
            playAtRandom(game);
        if (m_nodes[node].firstChild == 0 && m_nodes[node].visits >= visitsBeforeExpanding
            && m_nodes.size() < m_mostNodes)
            expand(node);
        const auto mover = moverOf(game.turn());
        if (!mover || m_nodes[node].firstChild == 0) {
            while (game.result() == Result::Ongoing)
                playAtRandom(game);
            ++m_nodes[node].visits;
            return game.result();
        }

        m_budget.spend();
        const Move move = mostUrgent(game, node);
        const Result result = descend(after(game, move), childOf(node, move));
        m_nodes[childOf(node, move)].halfPoints += halfPointsOf(result, *mover);
        ++m_nodes[node].visits;
        return result;
    }

    // Roots stand in for the usual logarithm, since only they round alike in every library.
    Move mostUrgent(const Game &game, std::size_t node) const
    {
        const float bonus =
            curiosity * std::sqrt(std::sqrt(static_cast<float>(m_nodes[node].visits)));
        return std::ranges::max(Heuristic::orderedMoves(game), {}, [&](Move move) {
            const Node &child = m_nodes[childOf(node, move)];
            const auto visits = static_cast<float>(child.visits + 1);
            return static_cast<float>(child.halfPoints + 2) / visits + bonus / std::sqrt(visits);
        });
    }

    void playAtRandom(Game &game)
    {
        m_budget.spend();
        if (game.turn() == Turn::Chance)
            game.play(m_random.among(game.legalMoves()));
        else
            game.play(m_random.among(Heuristic::orderedMoves(game)));
    }

    Budget m_budget;
    Random m_random;
    std::size_t m_mostNodes;
    std::vector<Node> m_nodes{Node()};
};

} // namespace gameverse
