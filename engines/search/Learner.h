// A search that overlooks moves, as someone does who is learning the game.
#pragma once

#include "core/Opponent.h"
#include "search/Budget.h"
#include "search/Outcomes.h"
#include "search/Whims.h"

namespace gameverse {

/// Each side's moves are given an obscurity for the length of one turn, and the further ahead a
/// move lies, the plainer it must be to be seen. So a threat that is missed is missed in every
/// line, and among the moves that it does see the learner chooses sensibly.
template <BoardGame Game, class Heuristic = NoHeuristic>
class Learner {
public:
    using Move = typename Game::Move;

    /// The unit of reach. With a reach of one ply it sees half its own moves; with two, all of
    /// them and half the replies; with three, all the replies; and so on.
    static constexpr int onePly = 10'000;

    Learner(int reach, SearchContext &thinking)
        : m_reach(reach)
        , m_random(thinking.random.next())
        , m_obscurity{{darkest, m_random.branch(1)}, {darkest, m_random.branch(2)}}
        , m_budget(thinking.stop)
    {}

    /// The best move that it sees. If all of those lose, it tries one that it has not looked at.
    Move choose(const Game &game)
    {
        const auto legal = game.legalMoves();
        std::vector<Move> moves(legal.begin(), legal.end());
        m_random.shuffle(moves);
        const Side side = *moverOf(game.turn());
        const Whims whims(latitudeIn<Heuristic>(game), m_random);
        Move choice = moves.front();
        int best = -outcomes::infinity;
        Budget::attempt([&] {
            for (const Move move : moves) {
                const int score = sees(side, move, 0) ? judge(game, move, whims.of(move), best)
                                                      : unseenScoreOf(game, move);
                if (score > best) {
                    best = score;
                    choice = move;
                }
            }
        });
        return choice;
    }

private:
    static constexpr int darkest = 2 * onePly - 1;

    struct Window {
        int alpha;
        int beta;
    };

    bool sees(Side side, Move move, int ply) const
    {
        const int sight = m_reach - ply * onePly;
        return sight > darkest || m_obscurity[side].of(move) < sight;
    }

    static bool gains([[maybe_unused]] const Game &game, const Game &next, Side side)
    {
        if constexpr (CountsPoints<Game>)
            return next.points()[side] > game.points()[side];
        else
            return next.result() == winFor(side);
    }

    /// Worse than any hope, and better than a loss. A win or a point that it has overlooked comes
    /// last, for it would not seem overlooked if it were then played by luck.
    static int unseenScoreOf(const Game &game, Move move)
    {
        const Side side = *moverOf(game.turn());
        const Game next = after(game, move);
        if (gains(game, next, side))
            return -outcomes::decisive - 1;
        // Where lines belong to both sides, a beginner builds one without asking who can finish it.
        if constexpr (requires { Heuristic::isTempting(next); })
            return -outcomes::decisive + (Heuristic::isTempting(next) ? 1 : 0);
        else
            return -outcomes::decisive;
    }

    int judge(const Game &game, Move move, int whim, int best)
    {
        const Window window{outcomes::shifted(best, -whim), outcomes::infinity};
        return outcomes::shifted(scoreFor(*moverOf(game.turn()), after(game, move), 1, window),
                                 whim);
    }

    int scoreFor(Side side, const Game &game, int ply, Window window)
    {
        m_budget.spend();
        if (game.result() != Result::Ongoing)
            return outcomes::scoreOf(side, game, ply);
        if (m_reach <= ply * onePly)
            return Heuristic::score(game, side);
        if (game.turn() == Turn::Chance)
            return scoreFor(side, after(game, imaginedStep(game)), ply, window);
        if (game.turn() == turnOf(side))
            return scoreForMover(side, game, ply, window);
        return -scoreForMover(opposite(side), game, ply, {-window.beta, -window.alpha});
    }

    /// A move that is overlooked is taken to leave things as they stand.
    int scoreForMover(Side side, const Game &game, int ply, Window window)
    {
        const auto moves = Heuristic::orderedMoves(game);
        const auto isSeen = [&](Move move) { return sees(side, move, ply); };
        int best = std::all_of(moves.begin(), moves.end(), isSeen) ? -outcomes::infinity
                                                                   : Heuristic::score(game, side);
        for (const Move move : moves) {
            window.alpha = std::max(window.alpha, best);
            if (window.alpha >= window.beta)
                break;
            if (isSeen(move))
                best = std::max(best, scoreFor(side, after(game, move), ply + 1, window));
        }
        return best;
    }

    /// A guess, and the same in every line. A new one each time would let it pick the lucky line.
    Move imaginedStep(const Game &game) const
    {
        const Whims likelihood(darkest, m_random.branch(3));
        return std::ranges::max(game.legalMoves(), {},
                                [&](Move step) { return likelihood.of(step); });
    }

    int m_reach;
    Random m_random;
    PerSide<Whims> m_obscurity;
    Budget m_budget;
};

} // namespace gameverse
