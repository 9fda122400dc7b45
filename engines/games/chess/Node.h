// A chess position as the selective search sees it.
#pragma once

#include "core/Random.h"
#include "games/chess/Exchange.h"
#include "games/chess/Generator.h"
#include "games/chess/Network.h"
#include "search/SearchNode.h"

#include <utility>

namespace gameverse::chess {

class Node {
public:
    using Move = chess::Move;

    static constexpr Margins margins{.futility = 65, .lateMoves = 3};

    Node(const Board &board, const Network &network) : m_board(board), m_network(&network)
    {
        network.sum(board, m_sums);
    }

    Side mover() const { return m_board.mover(); }
    MoveList moves() const { return legalMovesOf(m_board); }
    MoveList noisyMoves() const { return noisyMovesOf(m_board); }
    MoveList quietMoves() const { return quietMovesOf(m_board); }
    std::uint64_t hash() const { return m_board.hash(); }
    int evaluate() const { return m_network->estimate(m_board, sums()); }
    bool isInCheck() const { return m_board.isInCheck(); }
    bool isForced() const { return isInCheck(); }
    bool losesWithoutMoves() const { return isInCheck(); }
    int reversiblePlies() const { return m_board.quietPlies(); }
    int pliesToDraw() const
    {
        return m_board.isDead() ? 0 : Board::mostQuietPlies - m_board.quietPlies();
    }

    MoveList quietChecks() const { return quietChecksOf(m_board); }
    bool checksWith(Move move) const
    {
        return has(checkingSquares(m_board, m_board.kindAt(move.from())), move.to());
    }

    static MoveKey keyOf(Move move) { return moveKeyOf(move.from(), move.to()); }

    std::optional<Move> moveWith(MoveKey key) const
    {
        if (key == noMoveKey)
            return std::nullopt;
        const Move move(originOf(key), destinationOf(key));
        return isPlainAndLegal(m_board, move) ? std::optional(move) : std::nullopt;
    }

    MoveGist gistOf(Move move) const
    {
        return static_cast<MoveGist>((static_cast<int>(m_board.kindAt(move.from())) - 1) * 64
                                     + move.to());
    }

    /// Whether it leaves an attacked square, and whether it goes to one.
    int circumstanceOf(Move move) const
    {
        if (m_attacked == 0) [[unlikely]]
            m_attacked = guardedBy(m_board, opposite(mover()));
        return 2 * static_cast<int>(has(m_attacked, move.from()))
            + static_cast<int>(has(m_attacked, move.to()));
    }

    /// The pawns, and each side's other pieces.
    Structures structures() const
    {
        const auto mixed = [](Squares one, Squares other) {
            return Random(one * 0x9E3779B97F4A7C15 + other).next();
        };
        const auto piecesOf = [&](Side side) {
            const Squares pieces = m_board.of(side) & ~m_board.of(Kind::Pawn);
            return mixed(pieces, pieces & m_board.straightSliders());
        };
        return {mixed(m_board.of(white, Kind::Pawn), m_board.of(black, Kind::Pawn)),
                piecesOf(white), piecesOf(black)};
    }

    int gainOf(Move move) const { return materialGainOf(m_board, move); }
    bool losesMoreThan(Move move, int amount) const
    {
        return !exchangeYields(m_board, move, -amount);
    }

    int promiseOf(Move move) const
    {
        return move.promotes() && move.promotion() != Kind::Queen ? -1 : gainOf(move);
    }

    Node after(Move move) const { return {*this, move}; }

    /// With only pawns, being bound to move is too often what loses.
    bool mayPass() const { return m_board.officersOf(mover()) != 0; }
    Node afterPassing() const { return {*this, std::nullopt}; }

private:
    /// Leaves the sums for later, since many nodes are never estimated.
    Node(const Node &parent, std::optional<Move> move)
        : m_board(parent.m_board)
        , m_network(parent.m_network)
        , m_unsummedFrom(&parent)
    {
        if (move)
            m_board.play(*move);
        else
            m_board.pass();
    }

    const Network::Sums &sums() const
    {
        if (const Node *parent = std::exchange(m_unsummedFrom, nullptr))
            m_network->update(parent->m_board, parent->sums(), m_board, m_sums);
        return m_sums;
    }

    mutable Network::Sums m_sums;
    Board m_board;
    const Network *m_network;
    mutable const Node *m_unsummedFrom = nullptr; ///< The parent, until the sums are up to date.
    mutable Squares m_attacked = 0;               ///< By the other side. Empty until it is needed.
};

static_assert(SearchNode<Node> && HasChecks<Node> && AllowsNullMoves<Node> && WeighsExchanges<Node>
              && ListsInStages<Node> && HasCircumstances<Node> && HasGists<Node>
              && HasStructures<Node>);

} // namespace gameverse::chess
