// The usual measure of a position in a game of lines.
#pragma once

#include "core/Lines.h"

#include <span>

namespace gameverse {

/// Adds up the lines that nothing in `spoilers` touches, each worth `worth[marks held on it]`.
constexpr int openLinesWorth(const LineList &lines, CellSet held, CellSet spoilers,
                             std::span<const int> worth)
{
    int total = 0;
    for (const CellSet line : lines) {
        if ((line & spoilers).empty())
            total += worth[static_cast<std::size_t>((line & held).size())];
    }
    return total;
}

/// By how much one side's open lines are worth more than the other's.
constexpr int openLinesLead(const LineList &lines, CellSet ours, CellSet theirs,
                            std::span<const int> worth)
{
    return openLinesWorth(lines, ours, theirs, worth) - openLinesWorth(lines, theirs, ours, worth);
}

} // namespace gameverse
