// Straight runs of neighbouring cells: along a row, a column or either diagonal.
#pragma once

#include "core/CellSet.h"
#include "core/FixedList.h"

#include <algorithm>
#include <array>

namespace gameverse {

struct Direction {
    int right = 0;
    int up = 0;
};

inline constexpr std::array<Direction, 4> lineDirections{{{1, 0}, {0, -1}, {1, -1}, {-1, -1}}};

/// The cells from which `length` cells of the set follow one another in that direction.
constexpr CellSet runStarts(CellSet cells, Direction direction, int length)
{
    CellSet starts = cells;
    for (int step = 1; step < length; ++step)
        starts = starts & cells.shifted(-direction.right * step, -direction.up * step);
    return starts;
}

/// All the cells of the runs that begin at `starts`.
constexpr CellSet runsFrom(CellSet starts, Direction direction, int length)
{
    CellSet cells;
    for (int step = 0; step < length; ++step)
        cells |= starts.shifted(direction.right * step, direction.up * step);
    return cells;
}

constexpr bool hasRun(CellSet cells, int length)
{
    return std::ranges::any_of(lineDirections, [=](Direction direction) {
        return !runStarts(cells, direction, length).empty();
    });
}

/// Overlapping runs count separately: four in a line are two runs of three.
constexpr int countRuns(CellSet cells, int length)
{
    int count = 0;
    for (const Direction direction : lineDirections)
        count += runStarts(cells, direction, length).size();
    return count;
}

constexpr CellSet cellsInRuns(CellSet cells, int length)
{
    CellSet found;
    for (const Direction direction : lineDirections)
        found |= runsFrom(runStarts(cells, direction, length), direction, length);
    return found;
}

/// The open cells that would give the holder of `held` a new run.
constexpr CellSet cellsCompletingRun(CellSet held, CellSet open, int length)
{
    CellSet completing;
    for (const Direction direction : lineDirections) {
        for (int gap = 0; gap < length; ++gap) {
            CellSet cells = open;
            for (int step = 0; step < length; ++step) {
                if (step != gap)
                    cells = cells
                        & held.shifted(direction.right * (gap - step), direction.up * (gap - step));
            }
            completing |= cells;
        }
    }
    return completing;
}

using LineList = FixedList<CellSet, 128>;

/// Every line of that length on a board. Each iterates rightward or downward, as it is read.
constexpr LineList linesOn(CellSet board, int length)
{
    LineList lines;
    for (const Direction direction : lineDirections) {
        for (const Cell start : runStarts(board, direction, length))
            lines.add(runsFrom({start}, direction, length));
    }
    return lines;
}

/// The board that most of the games share.
namespace three_by_three {
inline constexpr CellSet cells = CellSet::rectangle(3, 3);
inline constexpr CellSet centre{{1, 1}};
inline constexpr CellSet corners{{0, 0}, {2, 0}, {0, 2}, {2, 2}};
inline constexpr LineList lines = linesOn(cells, 3);
} // namespace three_by_three

} // namespace gameverse
