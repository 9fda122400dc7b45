// All the moves from one position, looked at side by side.
//
// Each loop does the same to eight lanes, with no branch, so that the compiler turns it into
// vector instructions. A lane is a column; lanes with no move are worked out and ignored.
#pragma once

#include "games/four_in_a_row/FollowUp.h"
#include "games/four_in_a_row/Ordering.h"

#include <array>

namespace gameverse::four_in_a_row {

/// A position in which the mover cannot win at once, and has a move that does not lose at once.
struct Node {
    Bitboard board;
    Bits threats = 0;
    Bits rivalThreats = 0;
    Bits moves = 0; ///< The safe landings.
    int discs = 0;
};

class Expansion {
public:
    static constexpr std::size_t lanes = 8;

    explicit Expansion(const Node &node) : m_node(node)
    {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const Bits move = m_node.moves & columns[lane];
            const Bits taken = m_node.board.taken | move;
            m_move[lane] = move;
            m_threats[lane] = threatsOf(m_node.board.own | move, taken);
            m_replies[lane] = safeLandings(taken, m_threats[lane]);
        }
    }

    /// The moves after which every reply loses at once.
    Bits unanswerable() const
    {
        Bits moves = 0;
        for (std::size_t lane = 0; lane < lanes; ++lane)
            moves |= m_move[lane] & allIf(m_replies[lane] == 0);
        return moves;
    }

    Node child(std::size_t lane) const
    {
        return {m_node.board.after(m_move[lane]), m_node.rivalThreats & ~m_move[lane],
                m_threats[lane], m_replies[lane], m_node.discs + 1};
    }

    /// The best score that a move and then a FollowUp make sure of, or `otherwise`.
    int scoreByFollowUp(int otherwise) const
    {
        return m_node.discs % 2 == 0 ? bestPlan<FollowUp::byFirstPlayer>(otherwise)
                                     : bestPlan<FollowUp::bySecondPlayer>(otherwise);
    }

    /// How good each move looks.
    std::array<std::int64_t, lanes> promise(const Ordering &ordering) const
    {
        const auto &worth = ordering[static_cast<std::size_t>(m_node.discs) % 2];
        const auto each = [&](Trait trait, Bits cells) {
            return std::int64_t{worth[trait]} * std::popcount(cells);
        };
        const auto any = [&](Trait trait, Bits cells) {
            return std::int64_t{worth[trait]} & static_cast<std::int64_t>(allIf(cells != 0));
        };
        const Bits ownRows = m_node.discs % 2 == 0 ? oddRows : evenRows;
        std::array<std::int64_t, lanes> promise{};
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const Bits move = m_move[lane];
            const Bits threats = m_threats[lane] & ~(m_node.rivalThreats << upward);
            const Bits forcing = threats & landingsOn(m_node.board.taken | move);
            promise[lane] = any(SecondColumn, move & (columnBits(1) | columnBits(5)))
                + any(ThirdColumn, move & (columnBits(2) | columnBits(4)))
                + any(CentreColumn, move & columnBits(3)) + any(EvenRow, move & evenRows)
                + any(UnderOwnThreat, move & (m_node.threats >> upward)) + any(Forces, forcing)
                + each(EachThreat, threats)
                + each(EachThreatInOwnRows, threats & ownRows & ~forcing)
                + each(EachHalfMadeFour, halfMadeFours(m_node.board.own | move));
        }
        return promise;
    }

private:
    using Lanes = std::array<Bits, lanes>;

    static constexpr Lanes columns{columnBits(0), columnBits(1), columnBits(2), columnBits(3),
                                   columnBits(4), columnBits(5), columnBits(6), 0};

    /// A bit for each row or diagonal of four that has two of the discs and none of the rival's.
    Bits halfMadeFours(Bits discs) const
    {
        const Bits usable = wholeFrame & ~m_node.board.rival();
        const auto along = [=](unsigned step) {
            const Bits both = discs & (discs >> step);
            const Bits either = discs | (discs >> step);
            return fourStarts(usable, step)
                & (both | (both >> 2 * step) | (either & (either >> 2 * step)));
        };
        // All start in the four left columns, and the two diagonals in different rows.
        return along(falling) | along(rising) | (along(across) << 4 * across);
    }

    template <FollowUp (*Plan)(Bitboard, Bits)>
    int bestPlan(int best) const
    {
        const auto planOf = [this](std::size_t lane) {
            return Plan(m_node.board.after(m_move[lane]), m_threats[lane]);
        };
        Bits holding = 0;
        for (std::size_t lane = 0; lane < lanes; ++lane)
            holding |= m_move[lane] & allIf(planOf(lane).holds());
        for (; holding != 0; holding &= holding - 1)
            best = std::max(best, planOf(static_cast<std::size_t>(columnOf(holding))).score());
        return best;
    }

    Node m_node;
    alignas(64) Lanes m_move;
    alignas(64) Lanes m_threats;
    alignas(64) Lanes m_replies;
};

} // namespace gameverse::four_in_a_row
