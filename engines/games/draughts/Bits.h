// Sets of dark squares as bits, laid out so that a diagonal step is a shift.
#pragma once

#include "core/Cell.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gameverse::draughts {

/// Rows are eleven columns long, so a step off the side lands on a bit that is never used. The
/// small board is the bottom left corner of the large one.
using Bits = std::uint64_t;

inline constexpr int rowLength = 11;
inline constexpr std::size_t bitsInUse = 55;

/// Each value is the shift of one step. Up is away from the first side.
enum class Direction : std::int8_t { UpLeft = 5, UpRight = 6, DownRight = -5, DownLeft = -6 };

inline constexpr std::array allDirections{Direction::UpLeft, Direction::UpRight,
                                          Direction::DownRight, Direction::DownLeft};

constexpr Direction reverseOf(Direction direction)
{
    return static_cast<Direction>(-static_cast<int>(direction));
}

/// One of the two directions at right angles.
constexpr Direction across(Direction direction)
{
    return direction == Direction::UpLeft || direction == Direction::DownRight ? Direction::UpRight
                                                                               : Direction::UpLeft;
}

constexpr Bits shifted(Bits squares, Direction direction, int steps = 1)
{
    const int shift = static_cast<int>(direction) * steps;
    return shift > 0 ? squares << shift : squares >> -shift;
}

constexpr Bits lowestOf(Bits squares)
{
    return squares & (0 - squares);
}

constexpr std::size_t indexOf(Bits square)
{
    return static_cast<std::size_t>(std::countr_zero(square));
}

constexpr int countOf(Bits squares)
{
    return std::popcount(squares);
}

/// For a dark cell.
constexpr Bits bitOf(Cell cell)
{
    return Bits{1} << ((cell.row() * rowLength + cell.column()) / 2);
}

constexpr Cell cellOf(Bits square)
{
    const int place = 2 * std::countr_zero(square);
    return {place % rowLength, place / rowLength};
}

inline std::vector<Cell> cellsOf(Bits squares)
{
    std::vector<Cell> cells;
    for (; squares != 0; squares &= squares - 1)
        cells.push_back(cellOf(squares));
    return cells;
}

/// The dark squares of a block, given by its corners.
constexpr Bits squaresWithin(Cell bottomLeft, Cell topRight)
{
    Bits squares = 0;
    for (int row = bottomLeft.row(); row <= topRight.row(); ++row) {
        for (int column = bottomLeft.column(); column <= topRight.column(); ++column)
            squares |= (row + column) % 2 == 0 ? bitOf({column, row}) : 0;
    }
    return squares;
}

/// The free squares that the pieces can slide to, found by doubling the step.
constexpr Bits slidesOf(Bits pieces, Direction direction, Bits free)
{
    const Bits twoFree = free & shifted(free, direction);
    const Bits fourFree = twoFree & shifted(twoFree, direction, 2);
    Bits reached = shifted(pieces, direction) & free;
    reached |= shifted(reached, direction) & free;
    reached |= shifted(reached, direction, 2) & twoFree;
    reached |= shifted(reached, direction, 4) & fourFree;
    // Only the long diagonal has room for a ninth step.
    if (across(direction) == Direction::UpLeft)
        reached |= shifted(reached, direction) & free;
    return reached;
}

template <Direction Towards>
inline constexpr auto raysTowards = [] {
    std::array<Bits, bitsInUse> rays{};
    for (std::size_t index = 0; index < bitsInUse; ++index)
        rays[index] = slidesOf(Bits{1} << index, Towards, squaresWithin({0, 0}, {9, 9}));
    return rays;
}();

/// The first of the pieces that is met on the way from a square, if any.
template <Direction Towards>
constexpr Bits nearestOf(Bits pieces, Bits square)
{
    const Bits onRay = pieces & raysTowards<Towards>[indexOf(square)];
    if constexpr (static_cast<int>(Towards) > 0)
        return lowestOf(onRay);
    else
        return std::bit_floor(onRay | 1U) & onRay;
}

} // namespace gameverse::draughts
