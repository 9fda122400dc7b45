// A draughts position as the selective search sees it.
#pragma once

#include "core/Random.h"
#include "games/draughts/DrawCounts.h"
#include "games/draughts/Evaluation.h"
#include "games/draughts/MoveList.h"
#include "search/SearchNode.h"

namespace gameverse::draughts {

inline std::uint64_t hashOf(const Board &board)
{
    const auto mixed = [](std::uint64_t bits) { return Random(bits).next(); };
    return mixed(mixed(mixed(board.own * 2 + static_cast<Bits>(board.mover)) ^ board.other)
                 ^ board.kings);
}

/// It never passes, since in draughts being bound to move is so often what loses.
template <const Rules &Law>
struct Node {
    using Move = Footprint;

    static constexpr Margins margins{.futility = 90, .lateMoves = 8};

    Board board;
    DrawCounts counts;
    std::uint64_t key = hashOf(board);
    bool hasCapture = mustCapture<Law>(board);

    Side mover() const { return board.mover; }
    MoveList<Law> moves() const { return MoveList<Law>(board); }
    std::uint64_t hash() const { return key; }
    int evaluate() const { return draughts::evaluate(Law, board); }
    bool isForced() const { return hasCapture; }
    static bool losesWithoutMoves() { return true; }
    int reversiblePlies() const { return counts.kingPlies; }
    int pliesToDraw() const { return counts.pliesLeft(Law, board); }

    /// The steps that crown a man.
    MoveList<Law> noisyMoves() const
    {
        const Bits crowns = Law.crowningRow[board.mover] & ~board.occupied();
        MoveList<Law> steps;
        inEachDirection([&]<Direction Towards>() {
            steps.template addSteps<Towards>(shifted(board.own & ~board.kings, Towards) & crowns);
        });
        return steps;
    }

    int promiseOf(Move move) const
    {
        const int crown = board.crowns(Law, move) ? 1 : 0;
        const Bits taken = board.takenBy(move);
        return hasCapture ? 2 * countOf(taken) + countOf(taken & board.kings) + crown : crown;
    }

    MoveKey keyOf(Move move) const
    {
        return moveKeyOf(std::countr_zero(board.startOf(move)),
                         std::countr_zero(board.endOf(move)));
    }

    Node after(Move move) const
    {
        const Board next = board.after(Law, move);
        return {next, counts.after(Law, board, move, next)};
    }
};

static_assert(SearchNode<Node<english>>);

} // namespace gameverse::draughts
