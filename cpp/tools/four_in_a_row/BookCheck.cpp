#include "tools/four_in_a_row/BookCheck.h"

#include "games/four_in_a_row/Solver.h"
#include "search/ShareOut.h"

#include <ctime>
#include <numeric>

namespace gameverse::four_in_a_row {

Costs costsOf(const std::vector<Bits> &keys, OpeningBook book, int threads)
{
    const auto costOf = [book](Bits key) {
        Solver solver({.book = book});
        solver.solve(Bitboard::withKey(key));
        return solver.budget().spent();
    };
    std::vector<std::uint64_t> costs(keys.size());
    shareOut(keys.size(), threads,
             [&](std::size_t job, std::size_t /*worker*/) { costs[job] = costOf(keys[job]); });
    const Bits slowest =
        keys[static_cast<std::size_t>(std::ranges::max_element(costs) - costs.begin())];

    // The clock counts every thread, so the slowest is timed by itself.
    const std::clock_t start = std::clock();
    const std::uint64_t worst = costOf(slowest);
    return {std::reduce(costs.begin(), costs.end()) / costs.size(), worst,
            Bitboard::withKey(slowest), static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC};
}

} // namespace gameverse::four_in_a_row
