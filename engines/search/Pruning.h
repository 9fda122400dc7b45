// Which of a node's moves the selective search leaves out, and which it searches less deeply.
#pragma once

#include "search/MoveQueue.h"
#include "search/SearchScore.h"

#include <bit>

namespace gameverse {

/// How the search of one node stands.
struct Visit {
    static constexpr int noEstimate = -scores::infinite;

    scores::Window window;
    int depth = 0;
    int ply = 0;
    bool expectsCut = false;
    bool isPrincipal = !window.isNull(); ///< It is on a best line, or has been.
    bool isImproving = false;            ///< The mover stands better than a move ago.
    bool remembersCapture = false;       ///< The table's move is noisy.
    int estimate = noEstimate;           ///< A forced node has none.
    int tried = 0;
    int best = -scores::infinite;
    MoveKey bestMove = noMoveKey;
    MoveKey leftOut = noMoveKey;
    int extension = 0; ///< Of the table's move.

    /// True if the move is the best so far that reaches into the window.
    bool note(int score, MoveKey move)
    {
        ++tried;
        best = std::max(best, score);
        if (score <= window.alpha)
            return false;
        window.alpha = score;
        bestMove = move;
        return true;
    }

    bool isRefuted() const { return best >= window.beta; }
};

template <SearchNode Node>
class Pruning {
public:
    using Ranked = RankedMove<typename Node::Move>;

    /// Futility is judged no further from the horizon than this.
    static constexpr int shallowDepth = 8;

    /// Whether the quiet moves that are left may all be dropped, now that so many are taken.
    static bool endsQuietMoves(const Visit &visit, int taken)
    {
        const int enough = Node::margins.lateMoves + visit.depth * visit.depth;
        return taken >= (visit.isImproving ? enough : enough / 2 + 1) + (visit.isPrincipal ? 2 : 0)
            || isOutOfReach(visit, likelyDepth(visit, 0) + 1);
    }

    static bool isFutile(const Node &node, const Visit &visit, const Ranked &move)
    {
        const int depth = likelyDepth(visit, move.merit);
        const bool hasBadRecord = HasGists<Node> && move.merit < -4'000 * visit.depth;
        if (move.isQuiet()
            && (isOutOfReach(visit, depth) || (hasBadRecord && !Queue::isKiller(move)))
            && !givesCheck(node, move.move))
            return true;
        if constexpr (WeighsExchanges<Node>) {
            if (visit.depth > shallowDepth)
                return false;
            if (!move.isQuiet())
                return Queue::loses(move) && node.losesMoreThan(move.move, 90 * visit.depth);
            return node.losesMoreThan(move.move, 20 * depth * depth)
                && (visit.depth <= 3 || !givesCheck(node, move.move));
        } else {
            return false;
        }
    }

    /// Whether quiescence can do without a move, now that it has something that does not lose.
    static bool isIdle([[maybe_unused]] const Node &node, const Visit &visit, const Ranked &move,
                       [[maybe_unused]] const Prelude &prelude)
    {
        if (Queue::loses(move) || (move.isQuiet() && HasChecks<Node>))
            return true;
        if constexpr (WeighsExchanges<Node>) {
            if (visit.estimate == Visit::noEstimate || prelude.isMetBy(move))
                return false;
            constexpr int mostTried = 3; // Standing pat counts as one.
            const int shortfall = visit.window.alpha - visit.estimate - 2 * Node::margins.futility;
            return visit.tried >= mostTried || (shortfall >= 0 && node.losesMoreThan(move.move, -1))
                || shortfall >= node.gainOf(move.move) * 3 / 2;
        } else {
            return false;
        }
    }

    /// In plies. The cuts are those that the next ply has made of late.
    static int reductionOf(const Visit &visit, const Ranked &move, bool isForcing, int recentCuts)
    {
        if (visit.depth < 2 || visit.tried < (visit.window.isNull() ? 1 : 2)
            || (!move.isQuiet() && !WeighsExchanges<Node>))
            return 0;
        int parts = usualParts(visit) - move.merit * wholePly / (HasGists<Node> ? 9'000 : 12'000);
        if (!move.isQuiet())
            parts = parts * 2 / 3 - wholePly / 2;
        parts += visit.expectsCut ? wholePly * 3 / 2 : 0;
        parts += visit.isImproving ? 0 : wholePly * 2 / 3;
        parts += visit.remembersCapture && move.isQuiet() ? wholePly : 0;
        parts += recentCuts > 2 ? wholePly * 2 / 3 : 0;
        parts -= visit.isPrincipal ? wholePly : 0;
        parts -= isForcing || Queue::isKiller(move) ? wholePly : 0;
        return std::clamp(parts * Node::margins.reductionInHundred / 100 / wholePly, 0,
                          visit.depth - 2);
    }

private:
    using Queue = MoveQueue<Node>;

    static constexpr int wholePly = 1'200;

    /// In sixteenths, and straight between the powers of two.
    static int logarithmOf(int number)
    {
        const int whole = 31 - std::countl_zero(static_cast<std::uint32_t>(number));
        return 16 * (whole - 1) + (16 * number >> whole);
    }

    static int usualParts(const Visit &visit)
    {
        return wholePly * 2 / 3 + logarithmOf(visit.depth) * logarithmOf(visit.tried + 1);
    }

    /// What is left of the depth after the reduction that a quiet move can expect.
    static int likelyDepth(const Visit &visit, int merit)
    {
        return std::max(0, visit.depth - usualParts(visit) / wholePly + merit / 10'000);
    }

    /// Whether so many plies of quiet play could not bring the score into the window.
    static bool isOutOfReach(const Visit &visit, int depth)
    {
        return depth <= shallowDepth
            && visit.estimate + (depth + 1) * Node::margins.futility * 3 / 2 <= visit.window.alpha;
    }
};

} // namespace gameverse
