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

    MonteCarlo(Budget budget, Random random) : m_budget(std::move(budget)), m_random(random) {}

    /// The move that was tried most. The budget must have an end.
    Move bestMove(const Game &game)
    {
        const auto moves = Heuristic::orderedMoves(game);
        m_nodes.assign(1, {});
        expand(0);
        Budget::attempt([&] {
            while (moves.size() > 1)
                descend(game, 0);
        });
        return std::ranges::max(moves, {},
                                [&](Move move) { return m_nodes[childOf(0, move)].visits; });
    }

private:
    static constexpr std::uint32_t visitsBeforeExpanding = 40;
    static constexpr float curiosity = 0.45F;

    struct Node {
        std::uint32_t visits = 0;
        std::uint32_t halfPoints = 0; ///< Won by the side that moved here.
        std::uint32_t firstChild = 0; ///< Of a block with one for each slot.
    };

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
        if (m_nodes[node].firstChild == 0 && m_nodes[node].visits >= visitsBeforeExpanding)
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
        if (result != winFor(opposite(*mover)))
            m_nodes[childOf(node, move)].halfPoints += result == Result::Draw ? 1U : 2U;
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
    std::vector<Node> m_nodes;
};

} // namespace gameverse
