// The tree below the selective search's root: principal-variation search, pruned and reduced.
#pragma once

#include "search/Budget.h"
#include "search/EstimateErrors.h"
#include "search/MoveOrdering.h"
#include "search/TranspositionTable.h"

#include <utility>

namespace gameverse {

/// A win or a loss that it returns is forced, since a side's moves are pruned only once one of
/// them is known not to lose. There may be a quicker way than the one it found.
template <SearchNode Node>
class SelectiveTree {
public:
    using Move = typename Node::Move;
    using Window = scores::Window;

    /// The past holds the hashes of the positions before the root, oldest first.
    SelectiveTree(const Node &root, std::span<const std::uint64_t> past, Budget &budget,
                  std::uint64_t positions)
        : m_budget(budget)
        , m_table(positions)
        , m_path(past.begin(), past.end())
        , m_rootPlace(past.size())
    {
        m_path.resize(m_rootPlace + m_frames.size(), root.hash());
    }

    static int estimateOf(const Node &node)
    {
        return std::clamp(node.evaluate(), -scores::largestEstimate, scores::largestEstimate);
    }

    static int scoreWithoutMoves(const Node &node, int ply)
    {
        return node.losesWithoutMoves() ? scores::lossIn(ply) : 0;
    }

    /// The score of the root's move that leads to the child, after so many others have been tried.
    int scoreRootMove(const Node &child, const RankedMove<Move> &move, Window window, int depth,
                      int tried)
    {
        return scoreMove(child, move, {.window = window, .depth = depth, .tried = tried});
    }

    /// The play that is expected after the root move that was last scored within its window.
    const std::vector<Move> &replies() const { return m_frames[1].line; }

private:
    using Entry = TranspositionTable::Entry;

    static constexpr int noEstimate = -scores::infinite;
    /// Futility is judged no further from the horizon than this.
    static constexpr int shallowDepth = 6;

    /// What the search keeps for each ply. Its lists keep their memory from node to node.
    struct Frame {
        MoveQueue<Move> queue;
        std::vector<Move> line;
        Killers killers{noMoveKey, noMoveKey};
        Prelude prelude;
        int estimate = noEstimate; ///< Corrected.
    };

    /// How the search of one node stands.
    struct Visit {
        Window window;
        int depth = 0;
        int ply = 0;
        int tried = 0;
        int best = -scores::infinite;
        MoveKey bestMove = noMoveKey;
        MoveKey leftOut = noMoveKey;
        int firstMovesExtension = 0;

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

    Frame &frameAt(int ply) { return m_frames[static_cast<std::size_t>(ply)]; }
    MoveHistory &historyAt(int ply) { return m_histories[static_cast<std::size_t>(ply % 2)]; }

    EstimateErrors &errorsAt(int ply) { return m_errors[static_cast<std::size_t>(ply % 2)]; }

    static bool isInCheck([[maybe_unused]] const Node &node)
    {
        if constexpr (HasChecks<Node>)
            return node.isInCheck();
        else
            return false;
    }

    int search(const Node &node, Window window, int depth, int ply)
    {
        frameAt(ply).line.clear();
        if (depth <= 0)
            return quiesce(node, window, ply);
        if (const auto score = enter(node, window, ply))
            return *score;
        const auto known = m_table.find(node.hash());
        if (window.isNull() && settles(known, node, window, depth, ply))
            return known->scoreAt(ply);

        const int estimate = noteEstimate(node, known, ply);
        Visit visit{.window = window, .depth = depth, .ply = ply};
        if (const auto score = cutWithoutMoving(node, visit, known))
            return *score;
        if (const auto score = weighRememberedMove(node, visit, known))
            return *score;

        const MoveKey remembered = known ? known->move : noMoveKey;
        const std::size_t moveCount = enqueue(node, node.moves(), remembered, ply);
        if (moveCount == 0)
            return scoreWithoutMoves(node, ply);
        if (moveCount == 1 || isInCheck(node))
            ++visit.depth;
        else if (remembered == noMoveKey && depth >= 4)
            --visit.depth; // A node that earlier iterations passed over is unlikely to matter.
        tryMoves(node, visit);
        learnError(node, visit, window);
        m_table.store(node.hash(), {visit.best, estimate, visit.bestMove, depth}, window, ply);
        return visit.best;
    }

    /// Follows only noisy and forced moves, until the position is quiet enough to be estimated.
    int quiesce(const Node &node, Window window, int ply)
    {
        if (const auto score = enter(node, window, ply))
            return *score;
        const auto known = m_table.find(node.hash());
        if (settles(known, node, window, 0, ply))
            return known->scoreAt(ply);

        const int estimate = noteEstimate(node, known, ply);
        const MoveKey remembered = known ? known->move : noMoveKey;
        Visit visit{.window = window, .ply = ply};
        if (estimate == noEstimate) {
            if (enqueue(node, node.moves(), remembered, ply) == 0)
                return scoreWithoutMoves(node, ply);
        } else {
            visit.note(frameAt(ply).estimate, noMoveKey);
            if (!visit.isRefuted())
                enqueue(node, node.noisyMoves(), remembered, ply);
        }
        while (const auto *move = visit.isRefuted() ? nullptr : frameAt(ply).queue.take()) {
            if (!scores::isLoss(visit.best) && isIdle(node, *move, visit))
                continue;
            const Node child = node.after(move->move);
            m_table.prefetch(child.hash());
            visit.note(-quiesce(child, visit.window.forOpponent(), ply + 1), move->key);
        }
        m_table.store(node.hash(), {visit.best, estimate, visit.bestMove, 0}, window, ply);
        return visit.best;
    }

    /// Counts the node, and gives its score if that needs no search.
    std::optional<int> enter(const Node &node, Window window, int ply)
    {
        m_budget.spend();
        const std::size_t place = m_rootPlace + static_cast<std::size_t>(ply);
        m_path[place] = node.hash();
        if (node.pliesToDraw() <= 0)
            return node.moves().size() == 0 ? scoreWithoutMoves(node, ply) : 0;
        if (isRepeated(place, static_cast<std::size_t>(node.reversiblePlies())))
            return 0;
        if (ply >= scores::mostPlies)
            return estimateOf(node);
        // Nothing here can improve on a quicker win that is already known.
        if (scores::lossIn(ply) >= window.beta)
            return scores::lossIn(ply);
        if (-scores::lossIn(ply + 1) <= window.alpha)
            return -scores::lossIn(ply + 1);
        return std::nullopt;
    }

    /// What can be repeated once within the tree can be repeated again. A position from the game
    /// itself has to come up for the third time.
    bool isRepeated(std::size_t place, std::size_t reach) const
    {
        bool wasSeen = false;
        for (std::size_t back = 4; back <= std::min(reach, place); back += 2) {
            if (m_path[place - back] == m_path[place]
                && (place - back >= m_rootPlace || std::exchange(wasSeen, true)))
                return true;
        }
        return false;
    }

    static bool settles(const std::optional<Entry> &known, const Node &node, Window window,
                        int depth, int ply)
    {
        // The hash leaves out the counts towards a draw, which may now come before the win.
        return known && known->depth >= depth && known->settles(window, ply)
            && (!scores::isDecided(known->score)
                || scores::pliesToEnd(known->score) <= node.pliesToDraw());
    }

    /// Gives the estimate without its correction, as the table keeps it.
    int noteEstimate(const Node &node, const std::optional<Entry> &known, int ply)
    {
        if (node.isForced())
            return frameAt(ply).estimate = noEstimate;
        const int estimate = known ? known->estimate : estimateOf(node);
        frameAt(ply).estimate = estimate;
        if constexpr (HasStructures<Node>)
            frameAt(ply).estimate += errorsAt(ply).correctionFor(node.structures());
        return estimate;
    }

    /// A capture explains a surprise by itself, and a bound on the wrong side shows none.
    void learnError([[maybe_unused]] const Node &node, const Visit &visit, Window window)
    {
        if constexpr (HasStructures<Node>) {
            const Frame &frame = frameAt(visit.ply);
            const int error = visit.best - frame.estimate;
            const bool isInformative =
                error > 0 ? visit.best > window.alpha : visit.best < window.beta;
            const bool wonByCapture =
                std::ranges::any_of(frame.queue.taken(), [&](const auto &move) {
                    return move.key == visit.bestMove && !move.isQuiet();
                });
            if (frame.estimate != noEstimate && isInformative && !wonByCapture
                && !scores::isDecided(visit.best))
                errorsAt(visit.ply).learn(node.structures(), error, visit.depth);
        }
    }

    /// Searches the other moves, less deeply. If none comes near the table's move, that one is
    /// extended. If one is good enough for a cut by itself, that is the node's score.
    std::optional<int> weighRememberedMove(const Node &node, Visit &visit,
                                           const std::optional<Entry> &known)
    {
        constexpr int leastDepth = 6;
        if (visit.depth < leastDepth || visit.ply > scores::mostPlies / 3 || node.isForced()
            || !known || known->move == noMoveKey
            || known->bound == TranspositionTable::Bound::Upper || known->depth + 3 < visit.depth
            || scores::isDecided(known->score))
            return std::nullopt;
        const int bar = known->score - 3 * visit.depth / 2;
        Visit others{.window = Window::above(bar - 1),
                     .depth = (visit.depth - 1) / 2,
                     .ply = visit.ply,
                     .leftOut = known->move};
        enqueue(node, node.moves(), noMoveKey, visit.ply);
        tryMoves(node, others);
        if (!others.isRefuted())
            visit.firstMovesExtension = 1;
        else if (bar >= visit.window.beta && visit.window.isNull())
            return bar;
        else if (known->score >= visit.window.beta)
            visit.firstMovesExtension = -1;
        return std::nullopt;
    }

    bool isImproving(int ply)
    {
        return ply < 2 || frameAt(ply).estimate > frameAt(ply - 2).estimate;
    }

    /// The score of a node that stands so well that its moves need not be tried.
    std::optional<int> cutWithoutMoving([[maybe_unused]] const Node &node, const Visit &visit,
                                        const std::optional<Entry> &known)
    {
        const int beta = visit.window.beta;
        int outlook = frameAt(visit.ply).estimate;
        if (known && outlook != noEstimate && !scores::isDecided(known->score)
            && known->settles(Window::above(outlook), visit.ply))
            outlook = known->score;
        const int surplus = outlook - beta;
        if (!visit.window.isNull() || scores::isDecided(beta) || surplus < 0)
            return std::nullopt;
        if constexpr (HasFutility<Node>) {
            const int halfMargins = 2 * visit.depth - (isImproving(visit.ply) ? 1 : 0);
            if (visit.depth <= shallowDepth && 2 * surplus >= halfMargins * Node::futilityMargin)
                return beta + surplus / 2;
        }
        if constexpr (AllowsNullMoves<Node>) {
            if (visit.depth < 3 || frameAt(visit.ply).prelude.lastMove == noMoveKey
                || !node.mayPass())
                return std::nullopt;
            const int depth = visit.depth - 4 - visit.depth / 4 - std::min(surplus / 200, 2);
            frameAt(visit.ply + 1).prelude = frameAt(visit.ply).prelude.thenPass();
            const int score =
                -search(node.afterPassing(), visit.window.forOpponent(), depth, visit.ply + 1);
            if (score >= beta)
                return scores::isWin(score) ? beta : score;
        }
        return std::nullopt;
    }

    template <class Moves>
    std::size_t enqueue(const Node &node, const Moves &moves, MoveKey remembered, int ply)
    {
        Frame &frame = frameAt(ply);
        const MoveHistory &history = historyAt(ply);
        frame.queue.clear();
        for (const Move &move : moves) {
            RankedMove<Move> ranked = unranked(node, move);
            ranked.rank = history.rankOf(ranked, remembered, frame.killers, frame.prelude);
            frame.queue.add(ranked);
        }
        return frame.queue.size();
    }

    void tryMoves(const Node &node, Visit &visit)
    {
        Frame &frame = frameAt(visit.ply);
        const bool keepsLine = !visit.window.isNull();
        while (const auto *move = frame.queue.take()) {
            if (move->key == visit.leftOut)
                continue;
            const bool mayPrune = !scores::isLoss(visit.best) && frame.estimate != noEstimate;
            if (mayPrune && move->isQuiet() && isTooLate(visit))
                return;
            const Node child = node.after(move->move);
            m_table.prefetch(child.hash());
            if (mayPrune && !isInCheck(child) && isFutile(node, *move, visit))
                continue;
            if (visit.note(scoreMove(child, *move, visit), move->key) && keepsLine) {
                frame.line = frameAt(visit.ply + 1).line;
                frame.line.insert(frame.line.begin(), move->move);
            }
            if (visit.isRefuted())
                return learnFrom(*move, visit);
        }
    }

    void learnFrom(const RankedMove<Move> &refutation, const Visit &visit)
    {
        if (!refutation.isQuiet())
            return;
        Frame &frame = frameAt(visit.ply);
        historyAt(visit.ply).learn(frame.queue.taken(), frame.prelude, visit.depth);
        if (frame.killers[0] != refutation.key)
            frame.killers = {refutation.key, frame.killers[0]};
    }

    /// A later move is only asked whether it beats the best, at first with less depth.
    int scoreMove(const Node &child, const RankedMove<Move> &move, const Visit &visit)
    {
        frameAt(visit.ply + 1).prelude = frameAt(visit.ply).prelude.then(move);
        const auto scoreWithin = [&](Window window, int reduction) {
            return -search(child, window.forOpponent(), visit.depth - 1 - reduction, visit.ply + 1);
        };
        if (visit.tried == 0)
            return scoreWithin(visit.window, -visit.firstMovesExtension);
        const auto [alpha, beta] = visit.window;
        const int reduction = reductionOf(child, move, visit);
        int score = scoreWithin(Window::above(alpha), reduction);
        if (score > alpha && reduction > 0)
            score = scoreWithin(Window::above(alpha), 0);
        return score > alpha && score < beta ? scoreWithin(visit.window, 0) : score;
    }

    /// In sixteenths, and straight between the powers of two.
    static int logarithmOf(int number)
    {
        const int whole = 31 - std::countl_zero(static_cast<std::uint32_t>(number));
        return 16 * (whole - 1) + (16 * number >> whole);
    }

    int reductionOf(const Node &child, const RankedMove<Move> &move, const Visit &visit)
    {
        if (visit.depth < 3 || visit.tried < 2 || move.promise > 0)
            return 0;
        constexpr int wholePly = 1'200;
        int parts = wholePly * 3 / 4 + logarithmOf(visit.depth) * logarithmOf(visit.tried);
        parts -= 2 * wholePly * historyAt(visit.ply).meritOf(move, frameAt(visit.ply).prelude)
            / MoveHistory::mostMerit;
        if (!visit.window.isNull())
            parts -= wholePly;
        if (child.isForced() || move.rank >= MoveHistory::tier)
            parts -= wholePly;
        if (!isImproving(visit.ply))
            parts += wholePly / 2;
        return std::clamp(parts / wholePly, 0, visit.depth - 2);
    }

    bool isTooLate(const Visit &visit)
    {
        const int enough = (5 + visit.depth * visit.depth) * (isImproving(visit.ply) ? 3 : 2) / 2;
        return HasFutility<Node> && visit.window.isNull() && visit.depth <= shallowDepth
            && std::ssize(frameAt(visit.ply).queue.taken()) > enough;
    }

    bool isFutile([[maybe_unused]] const Node &node, const RankedMove<Move> &move,
                  const Visit &visit)
    {
        if (visit.depth > shallowDepth || move.promise > 0)
            return false;
        if constexpr (HasFutility<Node>) {
            const int reach =
                frameAt(visit.ply).estimate + (visit.depth + 1) * Node::futilityMargin;
            if (move.isQuiet() && reach <= visit.window.alpha)
                return true;
        }
        if constexpr (WeighsExchanges<Node>)
            return node.losesMoreThan(move.move, visit.depth * Node::futilityMargin);
        else
            return false;
    }

    /// Whether quiescence can do without a move, now that it has something that does not lose.
    bool isIdle(const Node &node, const RankedMove<Move> &move, const Visit &visit)
    {
        if (move.promise < 0 || (move.isQuiet() && isInCheck(node)))
            return true;
        if constexpr (WeighsExchanges<Node>) {
            const int estimate = frameAt(visit.ply).estimate;
            return estimate != noEstimate
                && estimate + node.gainOf(move.move) + 2 * Node::futilityMargin
                <= visit.window.alpha;
        } else {
            return false;
        }
    }

    Budget &m_budget;
    TranspositionTable m_table;
    std::array<Frame, scores::mostPlies + 1> m_frames;
    std::array<MoveHistory, 2> m_histories{MoveHistory(HasGists<Node>),
                                           MoveHistory(HasGists<Node>)};
    std::array<EstimateErrors, HasStructures<Node> ? 2 : 0> m_errors;
    std::vector<std::uint64_t> m_path; ///< The game's past, the root, and the line being searched.
    std::size_t m_rootPlace;
};

} // namespace gameverse
