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

/// How one side's quiet moves have fared anywhere in the tree.
class MoveHistory {
public:
    static constexpr int mostMerit = 16'384;

    MoveHistory() { m_answers.fill(noMoveKey); }

    int meritOf(MoveKey move) const { return m_merits[move]; }

    /// The table's move, promising moves, killers, the answer that last refuted the previous move,
    /// other quiet moves by merit, and last the moves that seem to lose material.
    int rankOf(MoveKey move, int promise, MoveKey remembered, Killers killers,
               MoveKey previous) const
    {
        if (move == remembered)
            return 8 * tier + promise;
        if (promise != 0)
            return (promise > 0 ? 4 : -2) * tier + promise;
        if (move == killers[0] || move == killers[1])
            return move == killers[0] ? 3 * tier : 2 * tier;
        return move == m_answers[previous] ? tier : meritOf(move);
    }

    /// The last of the tried moves is quiet, and refuted the previous move.
    template <class Move>
    void learn(std::span<const RankedMove<Move>> tried, MoveKey previous, int depth)
    {
        const int change = std::min(mostMerit / 8, 24 * depth * depth);
        for (const RankedMove<Move> &failed : tried.first(tried.size() - 1)) {
            if (failed.isQuiet())
                adjust(failed.key, -change);
        }
        adjust(tried.back().key, change);
        m_answers[previous] = tried.back().key;
    }

private:
    static constexpr int tier = 1 << 20;

    /// Old merit fades as new comes in, which keeps it within mostMerit.
    void adjust(MoveKey move, int change)
    {
        const int merit = meritOf(move);
        m_merits[move] =
            static_cast<std::int16_t>(merit + change - merit * std::abs(change) / mostMerit);
    }

    std::array<std::int16_t, moveKeyCount> m_merits{};
    std::array<MoveKey, moveKeyCount + 1> m_answers{};
};

} // namespace gameverse
