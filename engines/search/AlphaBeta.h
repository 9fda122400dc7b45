// Alpha-beta search for two players, under a budget of positions. It does not see past chance.
#pragma once

#include "core/Advice.h"
#include "core/FixedList.h"
#include "search/Budget.h"
#include "search/HashTable.h"
#include "search/Heuristic.h"
#include "search/Outcomes.h"
#include "search/Whims.h"

#include <algorithm>
#include <variant>

namespace gameverse {

/// It prefers the quickest win and the slowest loss, or in a game of points the widest lead.
template <BoardGame Game, class Heuristic = NoHeuristic>
class AlphaBeta {
public:
    using Move = typename Game::Move;

    static constexpr int deepest = 200;

    /// A player must be to move.
    AlphaBeta(const Game &game, Budget budget) : m_root(game), m_budget(std::move(budget))
    {
        for (const Move move : Heuristic::orderedMoves(game))
            m_rootMoves.push_back(move);
    }

    /// Makes the choice vary among equal moves, and among those within the heuristic's latitude.
    void shuffle(Random &random)
    {
        m_whims = Whims(latitudeIn<Heuristic>(m_root), random);
        random.shuffle(m_rootMoves);
    }

    /// False if it was cut short. What it had found by then still counts.
    bool searchTo(int depth)
    {
        return Budget::attempt([&] { searchRoot(depth); });
    }

    /// Looks ever further, until the result is beyond doubt or the budget is spent.
    void deepen()
    {
        int depth = 1;
        while (depth <= deepest && searchTo(depth) && !m_isSettled)
            ++depth;
    }

    Analysis<Move> analysis() const { return {m_rootMoves.front(), m_forecast}; }
    const Budget &budget() const { return m_budget; }

private:
    static constexpr int winScore = outcomes::win;
    static constexpr int decisive = outcomes::decisive;
    static constexpr int infinity = outcomes::infinity;
    static constexpr std::uint8_t toTheEnd = deepest + 1;
    static constexpr bool remembers = HashesPositions<Heuristic, Game>;

    struct Window {
        int alpha = -infinity;
        int beta = infinity;
    };

    struct Place {
        int depth = 0; ///< Still to go.
        int ply = 0;   ///< Gone, from the root.

        Place next() const { return {depth - 1, ply + 1}; }
    };

    enum class Bound : std::uint8_t { Exact, Lower, Upper };

    struct Entry {
        int score;
        std::uint8_t depth;
        Bound bound;
        std::uint8_t bestSlot;
    };

    struct Memory {
        HashTable<Entry> entries;
        /// How useful each move has been in cutting searches short.
        PerSide<std::array<std::int64_t, slotCount>> merit;
    };

    void searchRoot(int depth)
    {
        const Side side = *moverOf(m_root.turn());
        const std::uint64_t guessesBefore = m_guesses;
        int best = -infinity;
        for (auto move = m_rootMoves.begin(); move != m_rootMoves.end(); ++move) {
            const int whim = m_whims.of(*move);
            const Window window{outcomes::shifted(best, -whim), infinity};
            const int score = outcomes::shifted(
                scoreOfMove(m_root, *move, {depth, 0}, window, move == m_rootMoves.begin()), whim);
            if (score <= best)
                continue;
            best = score;
            std::rotate(m_rootMoves.begin(), move, move + 1);
            if (best >= decisive)
                m_forecast = Forecast{winFor(side)};
        }

        const bool sawEverything = m_guesses == guessesBefore;
        const Side leader = best > 0 ? side : opposite(side);
        const int plies = winScore - std::abs(best);
        m_isSettled = sawEverything || (!CountsPoints<Game> && plies <= depth);
        if (std::abs(best) < decisive)
            m_forecast = sawEverything ? std::optional(Forecast{Result::Draw}) : std::nullopt;
        else if (m_isSettled && !CountsPoints<Game>)
            m_forecast = Forecast::decidedIn(plies, side, leader);
        else
            m_forecast = Forecast{winFor(leader)};
    }

    /// A later move is most often worse than the first, and the narrowest window shows that
    /// soonest.
    int scoreOfMove(const Game &game, Move move, Place place, Window window, bool isFirst)
    {
        const Side side = *moverOf(game.turn());
        const Game next = after(game, move);
        if (remembers && !isFirst && place.depth > 1 && window.beta > window.alpha + 1) {
            const int score = scoreFor(side, next, place.next(), {window.alpha, window.alpha + 1});
            if (score <= window.alpha || score >= window.beta)
                return score;
        }
        return scoreFor(side, next, place.next(), window);
    }

    int scoreFor(Side side, const Game &game, Place place, Window window)
    {
        m_budget.spend();
        if (game.result() != Result::Ongoing)
            return outcomes::scoreOf(side, game, place.ply);
        if (place.depth == 0 || game.turn() == Turn::Chance) {
            ++m_guesses;
            return Heuristic::score(game, side);
        }
        if (game.turn() == turnOf(side))
            return scoreForMover(game, place, window);
        return -scoreForMover(game, place, {-window.beta, -window.alpha});
    }

    int scoreForMover(const Game &game, Place place, Window window)
    {
        if constexpr (remembers)
            return scoreWithMemory(game, place, window);
        else
            return bestOf(game, Heuristic::orderedMoves(game), place, window).first;
    }

    template <class Moves>
    std::pair<int, Move> bestOf(const Game &game, const Moves &moves, Place place, Window window)
    {
        std::pair<int, Move> best{-infinity, {}};
        for (const Move move : moves) {
            const int score = scoreOfMove(game, move, place, window, best.first == -infinity);
            if (score > best.first)
                best = {score, move};
            window.alpha = std::max(window.alpha, score);
            const bool winsAtOnce = !CountsPoints<Game> && score == winScore - place.ply - 1;
            if (window.alpha >= window.beta || winsAtOnce)
                break;
        }
        return best;
    }

    int scoreWithMemory(const Game &game, Place place, Window window)
    {
        const std::uint64_t hash = Heuristic::hash(game);
        const std::optional<Entry> known = m_memory.entries.find(hash);
        if (known && known->depth >= place.depth) {
            const int score = movedAway(known->score, place.ply);
            if (known->bound == Bound::Exact || known->bound == boundOf(score, window)) {
                m_guesses += known->depth == toTheEnd ? 0U : 1U;
                return score;
            }
        }

        auto &merit = m_memory.merit[*moverOf(game.turn())];
        const std::uint64_t guessesBefore = m_guesses;
        const auto [score, move] =
            bestOf(game, byMerit(game, merit, known ? known->bestSlot : slotCount), place, window);
        const Bound bound = boundOf(score, window);
        if (bound != Bound::Upper)
            merit[slotOf(move)] += std::int64_t{place.depth} * place.depth;
        m_memory.entries.store(
            hash,
            {movedAway(score, -place.ply),
             m_guesses == guessesBefore ? toTheEnd : static_cast<std::uint8_t>(place.depth), bound,
             static_cast<std::uint8_t>(slotOf(move))});
        return score;
    }

    static FixedList<Move, slotCount> byMerit(const Game &game,
                                              const std::array<std::int64_t, slotCount> &merit,
                                              std::size_t bestSlot)
    {
        const auto rank = [&](Move move) {
            return slotOf(move) == bestSlot ? std::numeric_limits<std::int64_t>::max()
                                            : merit[slotOf(move)];
        };
        // Inserted one by one, since the libraries' sorts differ in how they order ties.
        FixedList<Move, slotCount> moves;
        for (const Move move : Heuristic::orderedMoves(game)) {
            moves.add(move);
            Move *place = moves.end() - 1;
            for (; place != moves.begin() && rank(place[-1]) < rank(move); --place)
                *place = place[-1];
            *place = move;
        }
        return moves;
    }

    static Bound boundOf(int score, Window window)
    {
        if (score >= window.beta)
            return Bound::Lower;
        return score <= window.alpha ? Bound::Upper : Bound::Exact;
    }

    /// A win's score as seen from so many plies earlier.
    static int movedAway(int score, int plies)
    {
        if (CountsPoints<Game> || std::abs(score) < decisive)
            return score;
        return score > 0 ? score - plies : score + plies;
    }

    Game m_root;
    Budget m_budget;
    std::vector<Move> m_rootMoves; ///< The best so far comes first.
    Whims m_whims;
    std::optional<Forecast> m_forecast;
    bool m_isSettled = false;
    /// Counts the scores that rest on the heuristic. A search that adds none is a proof.
    std::uint64_t m_guesses = 0;
    std::conditional_t<remembers, Memory, std::monostate> m_memory;
};

} // namespace gameverse
