// Depth-limited alpha-beta search for two players and no chance, under a budget of positions.
#pragma once

#include "core/Opponent.h"

#include <algorithm>
#include <initializer_list>
#include <limits>

namespace gameverse {

/// A search's knowledge of its game. This one has none, so only finished games count.
/// Others derive from it and hide either function.
struct NoHeuristic {
    /// How good an unfinished position is for that side. It must stay far below a win's score.
    template <BoardGame Game>
    static int score(const Game & /*game*/, Side /*side*/)
    {
        return 0;
    }
    /// The legal moves, the most promising first.
    template <BoardGame Game>
    static auto orderedMoves(const Game &game)
    {
        return game.legalMoves();
    }
};

template <BoardGame Game, class Heuristic = NoHeuristic>
class AlphaBeta {
public:
    using Move = typename Game::Move;

    static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

    explicit AlphaBeta(std::stop_token stop, std::uint64_t budget = unlimited)
        : m_stop(std::move(stop))
        , m_budget(budget)
    {}

    /// All the equally best moves at the last of the depths that was finished: the quickest wins,
    /// else the slowest losses. If none was finished, every legal move.
    std::vector<Move> bestMoves(const Game &game, std::initializer_list<int> depths)
    {
        const auto moves = Heuristic::orderedMoves(game);
        std::vector<Move> best(moves.begin(), moves.end());
        for (const int depth : depths) {
            std::vector<Move> found = searchRoot(game, depth);
            if (m_abandoned)
                break;
            best = std::move(found);
        }
        return best;
    }

    std::uint64_t positionsSeen() const { return m_seen; }

private:
    static constexpr int winScore = 1'000'000;
    static constexpr int infinity = 2 * winScore;

    struct Window {
        int alpha = -infinity;
        int beta = infinity;
    };

    std::vector<Move> searchRoot(const Game &game, int depth)
    {
        const Side side = moverOf(game.turn()).value_or(Side::First);
        std::vector<Move> best;
        int bestScore = -infinity;
        for (const Move move : Heuristic::orderedMoves(game)) {
            // One below the best so far, so that a tie gets its exact score and not a bound.
            const int score =
                scoreFor(side, after(game, move), depth - 1, {bestScore - 1, infinity});
            if (score > bestScore) {
                bestScore = score;
                best.clear();
            }
            if (score == bestScore)
                best.push_back(move);
        }
        return best;
    }

    int scoreFor(Side side, const Game &game, int depth, Window window)
    {
        if (!spendPosition() || game.result() == Result::Draw)
            return 0;
        if (game.result() != Result::Ongoing)
            return game.result() == winFor(side) ? winScore + depth : -winScore - depth;
        if (depth == 0)
            return Heuristic::score(game, side);
        if (game.turn() == turnOf(side))
            return scoreForMover(side, game, depth, window);
        return -scoreForMover(opposite(side), game, depth, {-window.beta, -window.alpha});
    }

    int scoreForMover(Side mover, const Game &game, int depth, Window window)
    {
        int best = -infinity;
        for (const Move move : Heuristic::orderedMoves(game)) {
            best = std::max(best, scoreFor(mover, after(game, move), depth - 1, window));
            window.alpha = std::max(window.alpha, best);
            if (window.alpha >= window.beta || m_abandoned)
                break;
        }
        return best;
    }

    bool spendPosition()
    {
        m_abandoned = m_abandoned || m_seen >= m_budget || m_stop.stop_requested();
        m_seen += m_abandoned ? 0 : 1;
        return !m_abandoned;
    }

    std::stop_token m_stop;
    std::uint64_t m_budget;
    std::uint64_t m_seen = 0;
    bool m_abandoned = false;
};

/// The strategy that searches to one depth and varies among the equally best moves.
template <BoardGame Game, int Depth, class Heuristic = NoHeuristic>
typename Game::Move bestMoveAtDepth(const Game &game, Thinking &thinking)
{
    return thinking.random.among(
        AlphaBeta<Game, Heuristic>(thinking.stop).bestMoves(game, {Depth}));
}

} // namespace gameverse
