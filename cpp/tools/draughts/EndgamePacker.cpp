#include "tools/draughts/EndgamePacker.h"

#include "games/draughts/EndgameTable.h"

namespace gameverse::draughts {
namespace {

TabledResult resultOf(const Solution &solution)
{
    return TabledResult::after(solution.sign, solution.plies);
}

/// The byte that covers the most of these. One that is not quiet goes with any result.
std::uint16_t longestRunIn(std::span<const Solution> solutions)
{
    const auto &runs = EndgameTable::runs;
    const std::size_t longest = std::ranges::max(runs, {}, &EndgameTable::Run::length).length;
    const std::span next = solutions.first(std::min(longest, solutions.size()));
    const auto first = std::ranges::find_if(next, &Solution::isQuiet);
    const TabledResult result = first == next.end() ? TabledResult() : resultOf(*first);
    const auto end = std::find_if(first, next.end(), [&](const Solution &solution) {
        return solution.isQuiet && resultOf(solution) != result;
    });
    std::uint16_t byte = runs.size() - 1;
    while (runs[byte].result != result || runs[byte].length > end - next.begin())
        --byte;
    return byte;
}

} // namespace

Words packEndgames(std::span<const Solution> solutions)
{
    Words starts;
    Words bytes;
    for (std::size_t index = 0; index < solutions.size();) {
        if (bytes.size() % EndgameTable::runsInBlock == 0)
            starts.insert(
                starts.end(),
                {static_cast<std::uint16_t>(index), static_cast<std::uint16_t>(index >> 16U)});
        bytes.push_back(longestRunIn(solutions.subspan(index)));
        index += EndgameTable::runs[bytes.back()].length;
    }
    bytes.resize(starts.size() / 2 * EndgameTable::runsInBlock);
    Words words = std::move(starts);
    for (std::size_t place = 0; place < bytes.size(); place += 2)
        words.push_back(static_cast<std::uint16_t>(bytes[place] + 256 * bytes[place + 1]));
    return words;
}

} // namespace gameverse::draughts
