// The usual measure of a position in a game of lines.
#pragma once

#include "core/Lines.h"
#include "core/Side.h"

namespace gameverse {

/// Adds up the lines that hold nothing but `held` and `empty` cells, each worth `worth[marks held
/// on it]`. A line has one cell fewer than `worth` has entries.
template <std::size_t Entries>
constexpr int openLinesWorth(CellSet held, CellSet empty, const std::array<int, Entries> &worth)
{
    constexpr int length = Entries - 1;
    int total = 0;
    for (const Direction direction : lineDirections) {
        // The first cells of the open lines that have at least so many marks.
        std::array<CellSet, Entries> atLeast{runStarts(held | empty, direction, length)};
        for (int step = 0; step < length; ++step) {
            const CellSet marked = held.shifted(-direction.right * step, -direction.up * step);
            for (std::size_t marks = length; marks > 0; --marks)
                atLeast[marks] |= atLeast[marks - 1] & marked;
        }
        for (std::size_t marks = 1; marks < Entries; ++marks)
            total += (worth[marks] - worth[marks - 1]) * atLeast[marks].size();
    }
    return total;
}

/// By how much one side's open lines are worth more than the other's.
template <class Game, std::size_t Entries>
constexpr int openLinesLead(const Game &game, Side side, const std::array<int, Entries> &worth)
{
    return openLinesWorth(game.marksOf(side), game.emptyCells(), worth)
        - openLinesWorth(game.marksOf(opposite(side)), game.emptyCells(), worth);
}

} // namespace gameverse
