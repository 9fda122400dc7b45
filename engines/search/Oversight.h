// Which moves a learner fails to see while thinking about one position.
#pragma once

#include "core/Random.h"
#include "search/MoveHistory.h"

namespace gameverse {

/// A move that is missed is missed in every line. The more it takes, the harder it is to miss, and
/// so is a reply that takes back: pawns are lost long before queens. No way out of check is missed.
class Oversight {
public:
    /// Sees everything.
    Oversight() = default;

    Oversight(int missesInThousand, Random random) : m_salt(random.next())
    {
        std::uint64_t chance = certain;
        for (std::uint64_t &threshold : m_thresholds)
            threshold = chance = chance * static_cast<std::uint64_t>(missesInThousand) / 1000;
    }

    bool seesAll() const { return m_thresholds.front() == 0; }

    template <SearchNode Node>
    bool misses([[maybe_unused]] const Node &node, [[maybe_unused]] const typename Node::Move &move,
                const MoveTraits &traits, const Prelude &prelude) const
    {
        if (seesAll() || isInCheck(node))
            return false;
        std::size_t salience = 0;
        if constexpr (WeighsExchanges<Node>)
            salience = static_cast<std::size_t>(node.gainOf(move) / 150);
        if (!traits.isQuiet() && (node.isForced() || prelude.isMetBy(traits)))
            salience += 2;
        return Random(m_salt + traits.key).next() % certain
            < m_thresholds[std::min(salience, m_thresholds.size() - 1)];
    }

private:
    static constexpr std::uint64_t certain = std::uint64_t{1} << 32U;

    std::uint64_t m_salt = 0;
    std::array<std::uint64_t, 10> m_thresholds{}; ///< Out of `certain`, by salience.
};

} // namespace gameverse
