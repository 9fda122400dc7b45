// Solves every position of a small game, cycles and all, by working back from the finished ones.
#pragma once

#include "core/BoardGame.h"
#include "search/Budget.h"

#include <deque>

namespace gameverse {

/// How a position ends for the side to move. The sides must take turns.
struct Fate {
    enum class Value : std::int8_t { Loss = -1, Draw, Win };

    Value value = Value::Draw;
    int plies = 0; ///< To the end of a win or a loss.

    /// The same line, for the side that moved into this position.
    Fate before() const { return {static_cast<Value>(-static_cast<int>(value)), plies + 1}; }
    /// Higher for quicker wins and slower losses.
    int rank() const { return static_cast<int>(value) * (1'000'000 - plies); }
};

class Retrograde {
public:
    /// Covers what can be reached from `start`. Positions with the same `keyOf` must have the same
    /// fate. Play stops as a draw wherever `isDrawn`. Call it inside Budget::attempt().
    template <class Rules, class KeyOf, class IsDrawn>
    Retrograde(const Rules &start, KeyOf keyOf, IsDrawn isDrawn, Budget &budget)
    {
        std::deque<Rules> waiting{start};
        indexOf(keyOf(start));
        for (std::uint32_t index = 0; !waiting.empty(); ++index, waiting.pop_front()) {
            const Rules &position = waiting.front();
            if (const auto winner = winnerOf(position.result())) {
                decide(index, {*winner == position.mover() ? Fate::Value::Win : Fate::Value::Loss});
            } else if (!isDrawn(position)) {
                for (const auto move : position.legalMoves()) {
                    budget.spend();
                    Rules next = position;
                    next.play(move);
                    const std::uint32_t nextIndex = indexOf(keyOf(next));
                    if (nextIndex == index + waiting.size())
                        waiting.push_back(next);
                    link(index, nextIndex);
                }
            }
        }
        workBack(budget);
    }

    /// A draw for a position that was not reached.
    Fate fateOf(std::uint64_t key) const;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();

    struct Node {
        std::uint64_t key = 0;
        Fate fate;
        int movesNotLost = 0;
        std::uint32_t lastLinkIn = none;
    };

    /// A move, in the chain of those that lead to one position.
    struct Link {
        std::uint32_t from;
        std::uint32_t earlier;
    };

    std::size_t slotOf(std::uint64_t key) const;
    std::uint32_t indexOf(std::uint64_t key);
    void link(std::uint32_t from, std::uint32_t to);
    void decide(std::uint32_t index, Fate fate);
    void workBack(Budget &budget);

    /// The nodes' indices, by hash. A std::unordered_map takes too long to free when told to stop.
    std::vector<std::uint32_t> m_slots = std::vector<std::uint32_t>(1024, none);
    std::vector<Node> m_nodes;
    std::deque<Link> m_links;
    std::vector<std::uint32_t> m_decided; ///< In order of distance from the end.
};

} // namespace gameverse
