// The tree below the selective search's root: principal-variation search, pruned and reduced.
#pragma once

#include "search/Budget.h"
#include "search/EstimateErrors.h"
#include "search/Oversight.h"
#include "search/Pruning.h"
#include "search/SearchPath.h"
#include "search/TranspositionTable.h"

namespace gameverse {

/// One thread's part of a search. What it learns of moves serves its later searches too.
///
/// Without oversights, a win or a loss that it returns is forced, since a side's moves are pruned
/// only once one of them is known not to lose. There may be a quicker way than the one it found.
template <SearchNode Node>
class SelectiveTree {
public:
    using Move = typename Node::Move;
    using Window = scores::Window;

    explicit SelectiveTree(TranspositionTable &table) : m_table(table) {}

    /// The past holds the hashes of the positions before the root, oldest first.
    void begin(const Node &root, std::span<const std::uint64_t> past, const Oversight &oversight)
    {
        m_path.begin(past, root.hash());
        m_budget = Budget();
        m_oversight = oversight;
        m_rootMover = static_cast<std::size_t>(root.mover());
        frameAt(0).estimate = root.isForced() ? noEstimate : estimateOf(root);
    }

    Budget &budget() { return m_budget; }

    static int estimateOf(const Node &node)
    {
        return std::clamp(node.evaluate(), -scores::largestEstimate, scores::largestEstimate);
    }

    static int scoreWithoutMoves(const Node &node, int ply)
    {
        return node.losesWithoutMoves() ? scores::lossIn(ply) : 0;
    }

    /// The score of the root's move that leads to the child, after so many others have been tried.
    int scoreRootMove(const Node &child, RankedMove<Move> move, Window window, int depth, int tried)
    {
        m_rootDepth = depth;
        move.merit = historyAt(0).meritOf(move, frameAt(0).prelude);
        return scoreMove(child, move,
                         {.window = window, .depth = depth, .isImproving = true, .tried = tried});
    }

    /// The play that is expected after the root move that was last scored within its window.
    const std::vector<Move> &replies() const { return m_frames[1].line; }

private:
    using Entry = TranspositionTable::Entry;
    using History = MoveHistory<HasGists<Node>>;
    using Prune = Pruning<Node>;

    static constexpr int noEstimate = Visit::noEstimate;

    /// What the search keeps for each ply. Its lists keep their memory from node to node.
    struct Frame {
        MoveQueue<Node> queue;
        std::vector<MoveTraits> failed; ///< The moves that were searched, and refuted nothing.
        std::vector<Move> line;
        MoveKey killer = noMoveKey;
        Prelude prelude;
        int estimate = noEstimate; ///< Corrected.
        int cuts = 0;              ///< Since the node two plies up was entered.
    };

    Frame &frameAt(int ply) { return m_frames[static_cast<std::size_t>(ply)]; }
    std::size_t moverAt(int ply) const { return (m_rootMover + static_cast<std::size_t>(ply)) % 2; }
    History &historyAt(int ply) { return m_histories[moverAt(ply)]; }
    EstimateErrors &errorsAt(int ply) { return m_errors[moverAt(ply)]; }

    int search(const Node &node, Window window, int depth, int ply, bool expectsCut)
    {
        frameAt(ply).line.clear();
        if (depth <= 0)
            return quiesce(node, window, ply);
        if (const auto score = enter(node, window, ply))
            return *score;
        const auto known = m_table.find(node.hash());
        if (window.isNull() && settles(known, node, window, depth, ply))
            return known->scoreAt(ply);

        const int plainEstimate = noteEstimate(node, known, ply);
        Visit visit{.window = window, .depth = depth, .ply = ply, .expectsCut = expectsCut};
        visit.isPrincipal = visit.isPrincipal || (known && known->wasPrincipal());
        visit.estimate = frameAt(ply).estimate;
        visit.isImproving = isImproving(ply);
        frameAt(ply + 1).killer = noMoveKey;
        frameAt(ply + 2).cuts = 0;
        if (const auto score = cutWithoutMoving(node, visit, known))
            return *score;
        if (const auto score = weighRememberedMove(node, visit, known))
            return *score;

        const MoveKey remembered = known ? known->move : noMoveKey;
        const MoveQueue<Node> &queue = openQueue(node, remembered, ply, true);
        if (queue.hasOnlyOneMove() || (isInCheck(node) && ply < 2 * m_rootDepth))
            ++visit.depth;
        else if (remembered == noMoveKey && depth >= 4 && (expectsCut || !window.isNull()))
            --visit.depth; // A node that earlier iterations passed over is unlikely to matter.
        tryMoves(node, visit);
        if (visit.tried == 0)
            return queue.isEmpty() ? scoreWithoutMoves(node, ply) : estimateOf(node);
        learnFrom(node, visit, window);
        m_table.store(node.hash(),
                      {visit.best, plainEstimate, visit.bestMove, std::min(depth, visit.depth),
                       visit.isPrincipal},
                      window, ply);
        return visit.best;
    }

    /// Follows only noisy and forced moves, until the position is quiet enough to be estimated.
    int quiesce(const Node &node, Window window, int ply)
    {
        if (const auto score = enter(node, window, ply))
            return *score;
        constexpr bool usesTable = Node::margins.tablesQuiescence;
        const auto known = usesTable ? m_table.find(node.hash()) : std::nullopt;
        if (settles(known, node, window, 0, ply))
            return known->scoreAt(ply);

        const int plainEstimate = noteEstimate(node, known, ply);
        Frame &frame = frameAt(ply);
        Visit visit{.window = window, .ply = ply, .estimate = frame.estimate};
        if (visit.estimate != noEstimate)
            visit.note(outlookOf(visit, known), noMoveKey);
        if (!visit.isRefuted())
            openQueue(node, known ? known->move : noMoveKey, ply, false);
        while (const auto *move = visit.isRefuted() ? nullptr : frame.queue.take()) {
            if ((!scores::isLoss(visit.best) && Prune::isIdle(node, visit, *move, frame.prelude))
                || overlooks(node, *move, ply))
                continue;
            const Node child = node.after(move->move);
            if constexpr (usesTable)
                m_table.prefetch(child.hash());
            frameAt(ply + 1).prelude = frame.prelude.then(*move);
            visit.note(-quiesce(child, visit.window.forOpponent(), ply + 1), move->key);
        }
        if (visit.tried == 0)
            return frame.queue.isEmpty() ? scoreWithoutMoves(node, ply) : estimateOf(node);
        if constexpr (usesTable)
            m_table.store(
                node.hash(),
                {visit.best, plainEstimate, visit.bestMove, 0, known && known->wasPrincipal()},
                window, ply);
        return visit.best;
    }

    /// Counts the node, and gives its score if that needs no search.
    std::optional<int> enter(const Node &node, Window window, int ply)
    {
        m_budget.spend();
        if (node.pliesToDraw() <= 0)
            return node.moves().size() == 0 ? scoreWithoutMoves(node, ply) : 0;
        if (m_path.repeatsAt(ply, node.hash(), node.reversiblePlies()))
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

    /// The hash leaves out the counts towards a draw, which may now come before what was found.
    static bool settles(const std::optional<Entry> &known, const Node &node, Window window,
                        int depth, int ply)
    {
        if (!known || known->depth < depth || !known->settles(window, ply))
            return false;
        return (scores::isDecided(known->score) ? scores::pliesToEnd(known->score) : depth)
            <= node.pliesToDraw();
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

    /// The estimate, unless an earlier search has shown it to be too high or too low.
    static int outlookOf(const Visit &visit, const std::optional<Entry> &known)
    {
        const bool isKnownBetter = known && !scores::isDecided(known->score)
            && known->settles(Window::above(visit.estimate), visit.ply);
        return isKnownBetter ? known->score : visit.estimate;
    }

    bool isImproving(int ply)
    {
        const int back = ply >= 4 && frameAt(ply - 2).estimate == noEstimate ? 4 : 2;
        return frameAt(ply).estimate > (ply < back ? noEstimate : frameAt(ply - back).estimate);
    }

    bool overlooks(const Node &node, const RankedMove<Move> &move, int ply)
    {
        return m_oversight.misses(node, move.move, move, frameAt(ply).prelude);
    }

    /// The score of a node that stands so well, or so badly, that its moves need not be tried.
    std::optional<int> cutWithoutMoving(const Node &node, const Visit &visit,
                                        const std::optional<Entry> &known)
    {
        const auto [alpha, beta] = visit.window;
        if (!visit.window.isNull() || scores::isDecided(beta) || visit.estimate == noEstimate)
            return std::nullopt;
        constexpr int margin = Node::margins.futility;
        const int surplus = outlookOf(visit, known) - beta;
        const int halfMargins = 2 * visit.depth - (visit.isImproving ? 2 : 0);
        if (visit.depth <= Prune::shallowDepth
            && 2 * surplus >= std::max(halfMargins * margin, margin / 2))
            return beta + surplus / 2;
        if constexpr (AllowsNullMoves<Node>) {
            // Razoring.
            if (visit.depth <= 3 && surplus < -4 * margin * visit.depth) {
                if (const int score = quiesce(node, visit.window, visit.ply); score <= alpha)
                    return score;
            }
            // A move of the root always gets a real answer, so that it can win by zugzwang.
            if (surplus >= 0 && visit.depth >= 3 && visit.ply > 1 && node.mayPass()
                && frameAt(visit.ply).prelude.last.key != noMoveKey)
                return cutByPassing(node, visit, surplus);
        }
        if constexpr (Node::margins.probCut > 0) {
            if (visit.depth >= 3)
                return cutByShallowSearch(node, visit);
        }
        return std::nullopt;
    }

    std::optional<int> cutByPassing(const Node &node, const Visit &visit, int surplus)
    {
        const int depth = visit.depth - 4 - visit.depth / 3 - std::min(surplus / 140, 3);
        frameAt(visit.ply + 1).prelude = frameAt(visit.ply).prelude.then({});
        const int score = -search(node.afterPassing(), visit.window.forOpponent(), depth,
                                  visit.ply + 1, !visit.expectsCut);
        if (score < visit.window.beta)
            return std::nullopt;
        // A deep cut is checked by real moves, in case being bound to move is what loses.
        constexpr int checkedDepth = 10;
        if (visit.depth >= checkedDepth) {
            const MoveKey last = std::exchange(frameAt(visit.ply).prelude.last.key, noMoveKey);
            const int real = search(node, visit.window, visit.depth / 2 - 1, visit.ply, false);
            frameAt(visit.ply).prelude.last.key = last;
            if (real < visit.window.beta)
                return std::nullopt;
        }
        return scores::isWin(score) ? visit.window.beta : score;
    }

    /// Buro's ProbCut: what clears the bar by far at a lesser depth will clear it at this one.
    std::optional<int> cutByShallowSearch(const Node &node, const Visit &visit)
    {
        const int margin = Node::margins.probCut * visit.depth;
        const Window raised = Window::above(visit.window.alpha + margin);
        const int score = search(node, raised, visit.depth * 2 / 5, visit.ply, visit.expectsCut);
        return score >= raised.beta ? std::optional(scores::shifted(score, -margin)) : std::nullopt;
    }

    /// Searches the other moves, less deeply. If none comes near the table's move, that one is
    /// extended. If one is good enough for a cut by itself, that is the node's score.
    std::optional<int> weighRememberedMove(const Node &node, Visit &visit,
                                           const std::optional<Entry> &known)
    {
        constexpr int leastDepth = 6;
        if (visit.depth < leastDepth || visit.ply >= 2 * m_rootDepth || node.isForced() || !known
            || known->move == noMoveKey || known->bound() == TranspositionTable::Bound::Upper
            || known->depth + 3 < visit.depth || scores::isDecided(known->score))
            return std::nullopt;
        const int bar = known->score - visit.depth;
        Visit others = visit;
        others.window = Window::above(bar - 1);
        others.depth = (visit.depth - 1) / 2;
        others.leftOut = known->move;
        openQueue(node, noMoveKey, visit.ply, true);
        tryMoves(node, others);
        if (!others.isRefuted())
            visit.extension = visit.window.isNull() && others.best < bar - 15 ? 2 : 1;
        else if (bar >= visit.window.beta && visit.window.isNull())
            return bar;
        else if (known->score >= visit.window.beta || visit.expectsCut)
            visit.extension = visit.window.isNull() ? -2 : -1;
        return std::nullopt;
    }

    const MoveQueue<Node> &openQueue(const Node &node, MoveKey remembered, int ply,
                                     bool wantsQuietMoves)
    {
        Frame &frame = frameAt(ply);
        frame.queue.open({&node, &historyAt(ply), &frame.prelude, remembered, frame.killer},
                         wantsQuietMoves);
        return frame.queue;
    }

    void tryMoves(const Node &node, Visit &visit)
    {
        Frame &frame = frameAt(visit.ply);
        frame.failed.clear();
        const bool keepsLine = !visit.window.isNull();
        while (const auto *move = nextMove(visit)) {
            if (move->key == visit.leftOut || overlooks(node, *move, visit.ply)
                || (mayPrune(visit) && Prune::isFutile(node, visit, *move)))
                continue;
            if (visit.tried == 0)
                visit.remembersCapture = MoveQueue<Node>::isRemembered(*move) && !move->isQuiet();
            const Node child = node.after(move->move);
            m_table.prefetch(child.hash());
            if (visit.note(scoreMove(child, *move, visit), move->key) && keepsLine) {
                frame.line = frameAt(visit.ply + 1).line;
                frame.line.insert(frame.line.begin(), move->move);
            }
            if (visit.isRefuted())
                return reward(*move, visit);
            frame.failed.push_back(*move);
        }
    }

    static bool mayPrune(const Visit &visit)
    {
        return !scores::isLoss(visit.best) && visit.estimate != noEstimate;
    }

    /// Asking before each move spares listing the quiet ones where none would be tried.
    const RankedMove<Move> *nextMove(const Visit &visit)
    {
        MoveQueue<Node> &queue = frameAt(visit.ply).queue;
        if (mayPrune(visit) && queue.wantsQuietMoves()
            && Prune::endsQuietMoves(visit, static_cast<int>(queue.taken().size())))
            queue.dropQuietMoves();
        return queue.take();
    }

    /// A later move is only asked whether it beats the best, at first with less depth.
    int scoreMove(const Node &child, const RankedMove<Move> &move, const Visit &visit)
    {
        Frame &next = frameAt(visit.ply + 1);
        next.prelude = frameAt(visit.ply).prelude.then(move);
        const auto scoreWithin = [&](Window window, int extension, bool expectsCut) {
            return -search(child, window.forOpponent(), visit.depth - 1 + extension, visit.ply + 1,
                           expectsCut && window.isNull());
        };
        if (visit.tried == 0) {
            const int extension = MoveQueue<Node>::isRemembered(move) ? visit.extension : 0;
            return scoreWithin(visit.window, extension, !visit.expectsCut);
        }
        const auto [alpha, beta] = visit.window;
        const int reduction = Prune::reductionOf(visit, move, child.isForced(), next.cuts);
        int score =
            scoreWithin(Window::above(alpha), -reduction, reduction > 0 || !visit.expectsCut);
        if (score > alpha && reduction > 0) {
            // The further it is ahead of the others, the closer the second look.
            const bool isFarAhead = visit.ply > 0 && visit.ply < 2 * m_rootDepth
                && score > visit.best + 35 + 2 * visit.depth;
            score = scoreWithin(Window::above(alpha), isFarAhead ? 1 : 0, !visit.expectsCut);
        }
        return score > alpha && score < beta ? scoreWithin(visit.window, 0, false) : score;
    }

    /// A capture that works says nothing against the quiet moves before it.
    void reward(const MoveTraits &refutation, const Visit &visit)
    {
        Frame &frame = frameAt(visit.ply);
        ++frame.cuts;
        const int stake = History::stakeAt(visit.depth);
        historyAt(visit.ply).adjust(refutation, frame.prelude, stake);
        for (const MoveTraits &failed : frame.failed) {
            if (refutation.isQuiet() || !failed.isQuiet())
                historyAt(visit.ply).adjust(failed, frame.prelude, -stake);
        }
        if (refutation.isQuiet())
            frame.killer = refutation.key;
    }

    /// Credits a move that found no answer, and corrects the estimate. A capture explains a
    /// surprise by itself, and a bound on the wrong side shows none.
    void learnFrom([[maybe_unused]] const Node &node, const Visit &visit, Window window)
    {
        const Frame &frame = frameAt(visit.ply);
        const MoveTraits &last = frame.prelude.last;
        if (visit.bestMove == noMoveKey && visit.expectsCut && last.key != noMoveKey
            && last.isQuiet())
            historyAt(visit.ply - 1)
                .adjust(last, frameAt(visit.ply - 1).prelude, History::stakeAt(visit.depth) / 2);
        if constexpr (HasStructures<Node>) {
            const int error = visit.best - visit.estimate;
            const bool isInformative =
                error > 0 ? visit.best > window.alpha : visit.best < window.beta;
            const auto wonByCapture = [&](const MoveTraits &move) {
                return move.key == visit.bestMove && !move.isQuiet();
            };
            if (visit.estimate != noEstimate && isInformative && !scores::isDecided(visit.best)
                && std::ranges::none_of(frame.queue.taken(), wonByCapture))
                errorsAt(visit.ply).learn(node.structures(), error, visit.depth);
        }
    }

    TranspositionTable &m_table;
    Budget m_budget;
    Oversight m_oversight;
    SearchPath m_path;
    std::size_t m_rootMover = 0;
    int m_rootDepth = 0;
    std::array<Frame, scores::mostPlies + 2> m_frames;
    std::array<History, 2> m_histories;
    std::array<EstimateErrors, HasStructures<Node> ? 2 : 0> m_errors;
};

} // namespace gameverse
