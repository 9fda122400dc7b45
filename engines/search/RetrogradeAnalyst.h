// Perfect play in a game with cycles, from a table that is built when it is first needed.
#pragma once

#include "core/DrawnByRepetition.h"
#include "core/Opponent.h"
#include "search/Retrograde.h"

#include <memory>
#include <mutex>

namespace gameverse {

/// `FoldedKey` is shared by positions that are sure to have the same fate. Copies share the table.
template <class Rules, std::uint64_t (*FoldedKey)(const Rules &)>
class RetrogradeAnalyst {
public:
    using Game = DrawnByRepetition<Rules>;
    using Move = typename Rules::Move;

    explicit RetrogradeAnalyst(const Rules &start) : m_start(start) {}

    Analysis<Move> operator()(const Game &game, SearchContext &thinking) const
    {
        Analysis<Move> analysis{thinking.random.among(game.legalMoves())};
        Budget budget(thinking.stop);
        Budget::attempt([&] { analysis = analyse(game, thinking.random, budget); });
        return analysis;
    }

private:
    struct Shared {
        std::mutex mutex;
        std::shared_ptr<const Retrograde> table;
    };

    Analysis<Move> analyse(const Game &game, Random &random, Budget &budget) const
    {
        const std::shared_ptr<const Retrograde> whole = table(budget);
        const auto usualFate = [&](const Rules &rules) { return whole->fateOf(FoldedKey(rules)); };
        const Fate::Value value = usualFate(game).value;
        const auto hasSameWinner = [&](const Rules &rules) {
            const Fate fate = usualFate(rules);
            return (rules.mover() == game.mover() ? fate : fate.before()).value == value;
        };
        // The shortest win passes only through positions that are nearer the end.
        const auto mayBeInTheWay = [&](const Rules &rules) {
            return hasSameWinner(rules) && usualFate(rules).plies < usualFate(game).plies;
        };
        const std::vector<Rules> seenTwice = game.positionsSeenTwice();
        if (value == Fate::Value::Draw || std::ranges::none_of(seenTwice, mayBeInTheWay))
            return choose(game, random, usualFate);

        // The winner must steer round positions that would now draw. That can spoil its own wins
        // and nothing else, so only those are solved again.
        const auto isDrawn = [&](const Rules &rules) {
            return rules.key() != game.key()
                && (!hasSameWinner(rules)
                    || std::ranges::count(seenTwice, rules.key(), &Rules::key) > 0);
        };
        const Retrograde steering(Rules(game), std::mem_fn(&Rules::key), isDrawn, budget);
        return choose(game, random, [&](const Rules &rules) {
            return hasSameWinner(rules) ? steering.fateOf(rules.key()) : usualFate(rules);
        });
    }

    template <class FateOf>
    static Analysis<Move> choose(const Rules &rules, Random &random, FateOf fateOf)
    {
        const auto legal = rules.legalMoves();
        std::vector<Move> moves(legal.begin(), legal.end());
        random.shuffle(moves);
        const auto fateBy = [&](Move move) { return fateOf(after(rules, move)).before(); };
        const Move best =
            std::ranges::max(moves, {}, [&](Move move) { return fateBy(move).rank(); });
        const Fate fate = fateBy(best);
        if (fate.value == Fate::Value::Draw)
            return {best, Forecast{Result::Draw}};
        const Side winner =
            fate.value == Fate::Value::Win ? rules.mover() : opposite(rules.mover());
        return {best, Forecast::decidedIn(fate.plies, rules.mover(), winner)};
    }

    // Built outside the lock, so that a search which is told to stop never waits for another.
    std::shared_ptr<const Retrograde> table(Budget &budget) const
    {
        std::unique_lock lock(m_shared->mutex);
        if (!m_shared->table) {
            lock.unlock();
            auto built = std::make_shared<const Retrograde>(
                m_start, FoldedKey, [](const Rules &) { return false; }, budget);
            lock.lock();
            m_shared->table = std::move(built);
        }
        return m_shared->table;
    }

    Rules m_start;
    std::shared_ptr<Shared> m_shared = std::make_shared<Shared>();
};

} // namespace gameverse
