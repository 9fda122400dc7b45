// A draughts position as the selective search sees it.
#pragma once

#include "games/draughts/Conversion.h"
#include "games/draughts/Evaluation.h"
#include "games/draughts/Shots.h"
#include "search/SearchNode.h"

namespace gameverse::draughts {

constexpr std::uint64_t hashOf(const Board &board)
{
    // The three are mixed side by side, which takes no longer than mixing one.
    const auto mixed = [](Bits bits, std::uint64_t factor) {
        return (bits ^ bits >> 29U) * factor;
    };
    const std::uint64_t sum = mixed(board.own, 0xBF58476D1CE4E5B9)
        + mixed(board.other, 0x94D049BB133111EB)
        + mixed(2 * board.kings + static_cast<Bits>(board.mover), 0x9E3779B97F4A7C15);
    return mixed(sum, 0xD6E8FEB86659FD93);
}

/// It never passes, since in draughts being bound to move is so often what loses.
template <const Rules &Law>
class Node {
public:
    using Move = Footprint;

    static constexpr Margins margins{
        .futility = 40, .lateMoves = 12, .reductionInHundred = 115, .tablesQuiescence = false};

    /// A root.
    Node(const Board &board, DrawCounts counts, Weights weights = Weights(weightsData(Law)))
        : Node(board, counts, weights, hasFewPieces(board))
    {}

    /// The same root, with only the moves that bring a tabled win home if there is one.
    Node keepingToWin() const
    {
        Node root = *this;
        root.m_keepsToWin = hasFewPieces(m_board);
        return root;
    }

    const Board &board() const { return m_board; }
    DrawCounts counts() const { return m_counts; }
    /// Allows for the counts towards a draw, as far as the table's stages tell.
    std::optional<TabledResult> tabledResult() const { return m_tabled; }

    Side mover() const { return m_board.mover; }
    std::uint64_t hash() const { return m_hash; }
    bool isForced() const { return m_isForced; }
    static bool losesWithoutMoves() { return true; }
    int reversiblePlies() const { return m_counts.kingPlies; }

    MoveList<Law> moves() const
    {
        return m_keepsToWin ? Conversion<Law>::soundMoves(m_board, m_counts.pliesLeft(Law, m_board))
                            : MoveList<Law>(m_board);
    }

    int pliesToDraw() const
    {
        return m_tabled && m_tabled->sign == 0 && !m_playsOutDraws
            ? 0
            : m_counts.pliesLeft(Law, m_board);
    }

    int evaluate() const
    {
        if (m_tabled && m_tabled->sign != 0)
            return scoreOf(Law, m_board, *m_tabled);
        const int estimate = draughts::evaluate(Law, m_board, m_weights);
        return m_tabled ? std::clamp(estimate / 8, -20, 20) : estimate;
    }

    MoveList<Law> noisyMoves() const
    {
        return mover() == Side::First ? crowningsAndShots<Law, Side::First>(m_board)
                                      : crowningsAndShots<Law, Side::Second>(m_board);
    }

    /// A shot counts as quiet: it costs more to tell one here than it saves.
    int promiseOf(Move move) const { return spoilsOf(Law, m_board, move); }

    MoveKey keyOf(Move move) const
    {
        return moveKeyOf(std::countr_zero(m_board.startOf(move)),
                         std::countr_zero(m_board.endOf(move)));
    }

    Node after(Move move) const
    {
        const Board next = m_board.after(Law, move);
        return {next, m_counts.after(Law, m_board, move, next), m_weights, m_playsOutDraws};
    }

private:
    Node(const Board &board, DrawCounts counts, Weights weights, bool playsOutDraws)
        : m_board(board)
        , m_counts(counts)
        , m_hash(hashOf(board))
        , m_weights(weights)
        , m_isForced(mustCapture<Law>(board) || board.own == 0)
        , m_playsOutDraws(playsOutDraws)
    {
        if (!m_isForced && hasFewPieces(board) && board.other != 0)
            consultTable();
    }

    /// Where the table has no result, the search must go on until it has.
    void consultTable()
    {
        m_isForced = !isQuiet<Law>(m_board);
        if (m_isForced)
            return;
        m_tabled = tabledResultOf<Law>(m_board);
        if (m_tabled->stage * TabledResult::pliesInStage >= m_counts.pliesLeft(Law, m_board))
            m_tabled = TabledResult();
    }

    Board m_board;
    DrawCounts m_counts;
    std::uint64_t m_hash;
    Weights m_weights;
    std::optional<TabledResult> m_tabled;
    bool m_isForced;
    bool m_keepsToWin = false;
    /// Once the game itself is in the table, a draw is searched on for the moves that keep up the
    /// pressure, since the other side may yet go wrong.
    bool m_playsOutDraws;
};

static_assert(SearchNode<Node<english>>);

} // namespace gameverse::draughts
