// The order in which the selective search tries moves, learnt from those that refuted others.
#pragma once

#include "search/SearchNode.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <vector>

namespace gameverse {

template <class Move>
struct RankedMove {
    Move move;
    int rank = 0;
    int promise = 0;
    MoveKey key = noMoveKey;
    MoveGist gist = noMoveGist;

    bool isQuiet() const { return promise == 0; }
};

/// Hands out the best first. Most nodes end after a move or two, so it never sorts them all.
template <class Move>
class MoveQueue {
public:
    void clear()
    {
        m_moves.clear();
        m_taken = 0;
    }

    void add(const RankedMove<Move> &move) { m_moves.push_back(move); }
    std::size_t size() const { return m_moves.size(); }
    std::span<const RankedMove<Move>> taken() const { return {m_moves.data(), m_taken}; }

    /// Null once all are taken.
    const RankedMove<Move> *take()
    {
        const std::span left = std::span(m_moves).subspan(m_taken);
        if (left.empty())
            return nullptr;
        std::iter_swap(left.begin(), std::ranges::max_element(left, {}, &RankedMove<Move>::rank));
        return &m_moves[m_taken++];
    }

private:
    std::vector<RankedMove<Move>> m_moves;
    std::size_t m_taken = 0;
};

/// The quiet moves that last refuted something at one ply, the latest first.
using Killers = std::array<MoveKey, 2>;

/// What led to a node.
struct Prelude {
    MoveKey lastMove = noMoveKey;                          ///< None after a pass.
    std::array<MoveGist, 2> gists{noMoveGist, noMoveGist}; ///< The latest first.

    template <class Move>
    Prelude then(const RankedMove<Move> &move) const
    {
        return {move.key, {move.gist, gists[0]}};
    }
    Prelude thenPass() const { return {noMoveKey, {noMoveGist, gists[0]}}; }
};

/// How one side's quiet moves have fared anywhere in the tree, and as sequels to the last two.
class MoveHistory {
public:
    static constexpr int mostMerit = 16'384;
    /// A quiet move that ranks so high is a killer, an answer or the table's move.
    static constexpr int tier = 1 << 20;

    explicit MoveHistory(bool hasGists) : m_sequels(hasGists ? 2 * gistPlaces * gistPlaces : 0)
    {
        m_answers.fill(noMoveKey);
    }

    template <class Move>
    int meritOf(const RankedMove<Move> &move, const Prelude &prelude) const
    {
        int merit = m_merits[move.key];
        if (!m_sequels.empty())
            merit += m_sequels[sequelOf(prelude, 0, move.gist)]
                + m_sequels[sequelOf(prelude, 1, move.gist)];
        return merit;
    }

    /// The table's move, promising moves, killers, the answer that last refuted the previous move,
    /// other quiet moves by merit, and last the moves that seem to lose material.
    template <class Move>
    int rankOf(const RankedMove<Move> &move, MoveKey remembered, Killers killers,
               const Prelude &prelude) const
    {
        if (move.key == remembered)
            return 8 * tier + move.promise;
        if (!move.isQuiet())
            return (move.promise > 0 ? 4 : -2) * tier + move.promise;
        if (move.key == killers[0] || move.key == killers[1])
            return move.key == killers[0] ? 3 * tier : 2 * tier;
        return move.key == m_answers[prelude.lastMove] ? tier : meritOf(move, prelude);
    }

    /// The last of the tried moves is quiet, and refuted the previous move.
    template <class Move>
    void learn(std::span<const RankedMove<Move>> tried, const Prelude &prelude, int depth)
    {
        const int change = std::min(mostMerit / 8, 200 * depth - 120);
        for (const RankedMove<Move> &failed : tried.first(tried.size() - 1)) {
            if (failed.isQuiet())
                adjust(failed, prelude, -change);
        }
        adjust(tried.back(), prelude, change);
        m_answers[prelude.lastMove] = tried.back().key;
    }

private:
    static constexpr std::size_t gistPlaces = moveGistCount + 1;

    static std::size_t sequelOf(const Prelude &prelude, std::size_t back, MoveGist gist)
    {
        return (back * gistPlaces + prelude.gists[back]) * gistPlaces + gist;
    }

    /// Old merit fades as new comes in, which keeps each table's within mostMerit.
    template <class Move>
    void adjust(const RankedMove<Move> &move, const Prelude &prelude, int change)
    {
        const auto nudge = [change](std::int16_t &merit) {
            merit =
                static_cast<std::int16_t>(merit + change - merit * std::abs(change) / mostMerit);
        };
        nudge(m_merits[move.key]);
        for (std::size_t back = 0; back < prelude.gists.size() && !m_sequels.empty(); ++back)
            nudge(m_sequels[sequelOf(prelude, back, move.gist)]);
    }

    std::array<std::int16_t, moveKeyCount> m_merits{};
    std::vector<std::int16_t> m_sequels;
    std::array<MoveKey, moveKeyCount + 1> m_answers{};
};

template <SearchNode Node>
RankedMove<typename Node::Move> unranked(const Node &node, const typename Node::Move &move)
{
    RankedMove<typename Node::Move> described{move, 0, node.promiseOf(move), node.keyOf(move)};
    if constexpr (HasGists<Node>)
        described.gist = node.gistOf(move);
    return described;
}

} // namespace gameverse
