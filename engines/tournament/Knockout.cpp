#include "tournament/Knockout.h"

#include "tournament/SideHistory.h"

#include <algorithm>
#include <bit>

namespace gameverse::knockout {
namespace {

Pairings tieAt(const Pairings &pairings, int round, int board)
{
    Pairings tie = pairings;
    std::erase_if(tie,
                  [&](const Pairing &game) { return game.round != round || game.board != board; });
    return tie;
}

} // namespace

int roundsFor(int entrants)
{
    return std::countr_zero(std::bit_ceil(static_cast<unsigned>(entrants)));
}

Pairings firstRound(int entrants)
{
    // Each doubling gives every seed the opponent that makes all the pairs' sums equal.
    std::vector<int> lines{0};
    while (std::ssize(lines) < entrants) {
        std::vector<int> doubled;
        for (const int seed : lines)
            doubled.insert(doubled.end(), {seed, 2 * static_cast<int>(lines.size()) - 1 - seed});
        lines = doubled;
    }
    Pairings pairings;
    for (std::size_t line = 0; line < lines.size(); line += 2) {
        const auto board = static_cast<int>(line / 2);
        pairings.push_back(lines[line + 1] < entrants
                               ? seated({}, 0, board, lines[line], lines[line + 1])
                               : Pairing::bye(0, board, lines[line]));
    }
    return pairings;
}

std::optional<int> winnerOf(const Pairings &pairings, int round, int board)
{
    const Pairings tie = tieAt(pairings, round, board);
    if (tie.empty() || tie.back().isPending())
        return std::nullopt;
    const Pairing &last = tie.back();
    if (const auto side = gameverse::winnerOf(last.result))
        return last.at(*side);
    return tie.size() > 1 ? std::optional(std::min(last.first, last.second.value())) : std::nullopt;
}

Pairings next(const Pairings &pairings)
{
    const int round = pairings.back().round;
    Pairings replays;
    std::vector<std::optional<int>> winners;
    for (int board = 0;; ++board) {
        const Pairings tie = tieAt(pairings, round, board);
        if (tie.empty())
            break;
        winners.push_back(winnerOf(pairings, round, board));
        if (tie.size() == 1 && tie.front().result == Result::Draw)
            replays.push_back({round, board, tie.front().second.value(), tie.front().first});
    }
    if (!std::ranges::all_of(winners, &std::optional<int>::has_value))
        return replays;

    Pairings games;
    for (std::size_t line = 0; line + 1 < winners.size(); line += 2) {
        const auto [senior, junior] = std::minmax(*winners[line], *winners[line + 1]);
        games.push_back(seated(pairings, round + 1, static_cast<int>(line / 2), senior, junior));
    }
    return games;
}

} // namespace gameverse::knockout
