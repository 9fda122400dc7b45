// Exact play in the ending of a game of chance.
#pragma once

#include "core/Advice.h"
#include "search/Budget.h"
#include "search/HashTable.h"
#include "search/Heuristic.h"

#include <algorithm>
#include <tuple>

namespace gameverse {

/// The heuristic gives hash(), and isDrawn() for a game that nobody can win any more.
template <BoardGame Game, HashesPositions<Game> Heuristic>
class Expectimax {
public:
    using Move = typename Game::Move;

    /// For the first side: 1 is a win, 0 a draw and -1 a loss.
    struct Prospects {
        float average;
        std::int16_t unlucky; ///< If every chance step goes against it.
        std::int16_t lucky;

        static Prospects certain(std::int16_t value)
        {
            return {static_cast<float>(value), value, value};
        }

        Prospects seenBy(Side side) const
        {
            if (side == Side::First)
                return *this;
            return {-average, static_cast<std::int16_t>(-lucky),
                    static_cast<std::int16_t>(-unlucky)};
        }
    };

    explicit Expectimax(Budget budget) : m_budget(std::move(budget)) {}

    /// The move with the best average result, and a forecast if luck cannot change it. Nothing if
    /// the budget runs out.
    std::optional<Analysis<Move>> analyse(const Game &game, Random &random)
    {
        const auto legal = game.legalMoves();
        std::vector<Move> moves(legal.begin(), legal.end());
        random.shuffle(moves);
        const Side side = *moverOf(game.turn());
        std::optional<Analysis<Move>> analysis;
        Budget::attempt([&] {
            const Move best = bestMove(game, moves);
            const int sure = prospectsOf(after(game, best)).seenBy(side).unlucky;
            const bool isCertain = sure == prospectsOf(game).seenBy(side).lucky;
            analysis = {best,
                        isCertain ? std::optional(Forecast{resultOf(sure, side)}) : std::nullopt};
        });
        return analysis;
    }

    /// Call this and prospectsOf() inside Budget::attempt(). Of equal moves it takes the first.
    template <class Moves>
    Move bestMove(const Game &game, const Moves &moves)
    {
        return std::ranges::max(moves, {}, [&](Move move) {
            const Prospects prospects =
                prospectsOf(after(game, move)).seenBy(*moverOf(game.turn()));
            return std::tuple(prospects.average, prospects.unlucky, winsAtOnce(game, move));
        });
    }

    Prospects prospectsOf(const Game &game)
    {
        m_budget.spend();
        if (const auto winner = winnerOf(game.result()))
            return Prospects::certain(1).seenBy(*winner);
        if (game.result() == Result::Draw || Heuristic::isDrawn(game))
            return Prospects::certain(0);
        const std::uint64_t hash = Heuristic::hash(game);
        if (const auto known = m_table.find(hash))
            return *known;
        const auto mover = moverOf(game.turn());
        const Prospects prospects = mover ? byChoice(game, *mover) : byChance(game);
        m_table.store(hash, prospects);
        return prospects;
    }

    static Result resultOf(int value, Side side)
    {
        return value == 0 ? Result::Draw : winFor(value > 0 ? side : opposite(side));
    }

    Budget &budget() { return m_budget; }

private:
    static bool winsAtOnce(const Game &game, Move move)
    {
        return after(game, move).result() == winFor(*moverOf(game.turn()));
    }

    Prospects byChoice(const Game &game, Side side)
    {
        Prospects best = Prospects::certain(-1);
        for (const Move move : game.legalMoves()) {
            const Prospects next = prospectsOf(after(game, move)).seenBy(side);
            best = {std::max(best.average, next.average), std::max(best.unlucky, next.unlucky),
                    std::max(best.lucky, next.lucky)};
            if (best.unlucky == 1)
                break;
        }
        return best.seenBy(side);
    }

    Prospects byChance(const Game &game)
    {
        Prospects all{0, 1, -1};
        const auto steps = game.legalMoves();
        for (const Move step : steps) {
            const Prospects next = prospectsOf(after(game, step));
            all = {all.average + next.average, std::min(all.unlucky, next.unlucky),
                   std::max(all.lucky, next.lucky)};
        }
        all.average /= static_cast<float>(steps.size());
        return all;
    }

    Budget m_budget;
    HashTable<Prospects> m_table;
};

} // namespace gameverse
