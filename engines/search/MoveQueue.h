// Hands out a node's moves, best first. Most nodes end after a move or two, so it lists them only
// as they are needed, and never sorts them all.
#pragma once

#include "search/MoveHistory.h"

#include <limits>
#include <span>
#include <vector>

namespace gameverse {

template <class Move>
struct RankedMove : MoveTraits {
    Move move;
    int rank = 0;
    int merit = 0; ///< By the history.
};

template <SearchNode Node>
bool givesCheck([[maybe_unused]] const Node &node,
                [[maybe_unused]] const typename Node::Move &quiet)
{
    if constexpr (HasChecks<Node>)
        return node.checksWith(quiet);
    else
        return false;
}

/// The order is the table's move, noisy moves that hold their material, the killer, other quiet
/// moves by merit, and last the noisy moves that lose.
template <SearchNode Node>
class MoveQueue {
public:
    using Move = typename Node::Move;
    using Ranked = RankedMove<Move>;
    using History = MoveHistory<HasGists<Node>>;

    /// What the order goes by. All that it points to must last as long as moves are taken.
    struct Source {
        const Node *node = nullptr;
        const History *history = nullptr;
        const Prelude *prelude = nullptr;
        MoveKey remembered = noMoveKey;
        MoveKey killer = noMoveKey; ///< The quiet move that last refuted something at this ply.
    };

    static bool loses(const Ranked &move) { return move.rank < -tier; }
    static bool isRemembered(const Ranked &move) { return move.rank >= rememberedRank; }
    static bool isKiller(const Ranked &move) { return move.rank == tier; }

    void open(const Source &source, bool wantsQuietMoves)
    {
        m_source = source;
        m_size = 0;
        m_taken = 0;
        m_listedEarly = noMoveKey;
        m_wantsQuietMoves = wantsQuietMoves;
        m_wantsChecks = wantsQuietMoves;
        m_stage = Stage::Listed;
        if (ListsInStages<Node> && !source.node->isForced())
            m_stage = Stage::Remembered;
        else if (wantsQuietMoves || source.node->isForced())
            addAll(source.node->moves());
        else
            addAll(source.node->noisyMoves());
    }

    bool hasOnlyOneMove() const { return m_stage == Stage::Listed && m_size == 1; }
    /// Once take() has failed, this means that there was no move at all.
    bool isEmpty() const { return m_size == 0; }
    std::span<const Ranked> taken() const { return {m_moves.data(), m_taken}; }

    /// Null once all are taken. The move is valid until the next call.
    const Ranked *take()
    {
        for (;;) {
            Ranked *best = bestLeft();
            if (m_stage != Stage::Listed && (best == nullptr || loses(*best))) {
                listNextStage();
            } else if (best == nullptr) {
                return nullptr;
            } else if (!demotes(*best)) {
                if (best != &m_moves[m_taken])
                    std::swap(*best, m_moves[m_taken]);
                return &m_moves[m_taken++];
            }
        }
    }

    bool wantsQuietMoves() const { return m_wantsQuietMoves; }

    /// Checks stay.
    void dropQuietMoves()
    {
        m_wantsQuietMoves = false;
        const auto isDropped = [this](const Ranked &move) {
            return move.isQuiet() && !givesCheck(*m_source.node, move.move);
        };
        m_size -=
            std::ranges::remove_if(std::span(m_moves).first(m_size).subspan(m_taken), isDropped)
                .size();
    }

private:
    enum class Stage : std::uint8_t { Remembered, Noisy, Quiet, Listed };

    static constexpr int tier = 1 << 20;
    static constexpr int rememberedRank = 64 * tier;

    /// Rank and place are compared as one number, which leaves no branch to mispredict.
    Ranked *bestLeft()
    {
        if (m_taken == m_size)
            return nullptr;
        std::int64_t best = std::numeric_limits<std::int64_t>::min();
        for (std::size_t place = m_taken; place < m_size; ++place) {
            best = std::max(best,
                            std::int64_t{m_moves[place].rank} << 32U
                                | static_cast<std::uint32_t>(~place));
        }
        return &m_moves[~static_cast<std::uint32_t>(best)];
    }

    void listNextStage()
    {
        if constexpr (ListsInStages<Node>) {
            const Node &node = *m_source.node;
            if (m_stage == Stage::Remembered) {
                m_stage = Stage::Noisy;
                const auto move = node.moveWith(m_source.remembered);
                if (move && (m_wantsQuietMoves || node.promiseOf(*move) != 0)) {
                    addAll(std::array{*move});
                    m_listedEarly = m_source.remembered;
                }
            } else if (m_stage == Stage::Noisy) {
                m_stage = Stage::Quiet;
                addAll(node.noisyMoves());
            } else {
                m_stage = Stage::Listed;
                if (m_wantsQuietMoves)
                    addAll<true>(node.quietMoves());
                if constexpr (HasChecks<Node>) {
                    if (m_wantsChecks && !m_wantsQuietMoves)
                        addAll<true>(node.quietChecks());
                }
            }
        }
    }

    template <bool AreQuiet = false, class Moves>
    void addAll(const Moves &moves)
    {
        if (const auto needed = m_size + static_cast<std::size_t>(moves.size());
            needed > m_moves.size())
            m_moves.resize(2 * needed);
        const Source source = m_source;
        const Prelude prelude = *source.prelude;
        Ranked *added = m_moves.data() + m_size;
        for (const Move &move : moves) {
            describe(*source.node, move, AreQuiet ? 0 : source.node->promiseOf(move), *added);
            added->move = move;
            added->merit = source.history->meritOf(*added, prelude);
            added->rank = rankOf(*added, source);
            added += added->key != m_listedEarly ? 1 : 0;
        }
        m_size = static_cast<std::size_t>(added - m_moves.data());
    }

    static int rankOf(const Ranked &move, const Source &source)
    {
        if (move.promise < 0)
            return -32 * tier + move.promise;
        if (move.key == source.remembered)
            return rememberedRank + move.promise;
        if (move.isQuiet())
            return move.key == source.killer ? tier : move.merit;
        return 4 * tier + (WeighsExchanges<Node> ? 16 : tier / 32) * move.promise + move.merit;
    }

    /// An exchange is weighed only when its turn comes. A good record excuses a small loss.
    bool demotes([[maybe_unused]] Ranked &move) const
    {
        if constexpr (WeighsExchanges<Node>) {
            if (move.rank > tier && !isRemembered(move)
                && m_source.node->losesMoreThan(move.move, std::max(0, 30 + move.merit / 64))) {
                move.rank -= 8 * tier;
                return true;
            }
        }
        return false;
    }

    Source m_source;
    std::vector<Ranked> m_moves; ///< Those taken, those left, and then room for more.
    std::size_t m_size = 0;
    std::size_t m_taken = 0;
    MoveKey m_listedEarly = noMoveKey;
    Stage m_stage = Stage::Listed;
    bool m_wantsQuietMoves = true;
    bool m_wantsChecks = true;
};

} // namespace gameverse
