#include "rating/Placement.h"

#include <algorithm>
#include <cmath>

namespace gameverse {

double likeliestStrength(const Pool &pool, double guess, std::span<const RatedGame> games)
{
    constexpr int pitch = 20;
    const int length = pool.rungs().back().rating.value() - pool.rungs().front().rating.value();
    // A run of wins then crosses any ladder in about eight games.
    const double spread = std::max(250.0, length / 6.0);
    const int reach = (length + 1000) / pitch * pitch;

    std::vector<double> cumulative;
    double total = 0;
    for (int offset = -reach; offset <= reach; offset += pitch) {
        double belief = std::exp(-std::abs(offset) / spread);
        for (const RatedGame &game : games) {
            const double expected = expectedScore(guess + offset - game.opponent);
            // Now and then anyone resigns a won game, or slips.
            const double chance = 0.01 + 0.98 * expected;
            belief *= game.score == 0.5 ? std::sqrt(chance * (1 - chance))
                                        : std::lerp(1 - chance, chance, game.score);
        }
        total += belief;
        cumulative.push_back(total);
    }
    const auto median = std::ranges::lower_bound(cumulative, total / 2) - cumulative.begin();
    return guess - reach + pitch * static_cast<double>(median);
}

} // namespace gameverse
