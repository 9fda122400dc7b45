// The places where stones stand, their names, and what can be on one.
#pragma once

#include "core/Cell.h"
#include "core/Side.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gameverse::go {

inline constexpr int smallestSize = 5;
inline constexpr int largestSize = 19;

/// An index into a grid with a border all round. Every size of board uses the same grid, so the
/// step to a neighbour is a constant.
using Point = int;

inline constexpr int rowStep = largestSize + 1;
inline constexpr int gridPoints = (largestSize + 2) * rowStep + 1;
/// A place on the border. As a move, it is a pass.
inline constexpr Point noPoint = 0;

inline constexpr std::array sideSteps{rowStep, 1, -rowStep, -1};
/// Clockwise from the north, so that the even ones are the sides.
inline constexpr std::array ringSteps{rowStep,  rowStep + 1,  1,  1 - rowStep,
                                      -rowStep, -rowStep - 1, -1, rowStep - 1};

constexpr Point pointAt(Cell cell)
{
    return (cell.row() + 1) * rowStep + cell.column() + 1;
}

constexpr Cell cellAt(Point point)
{
    return {point % rowStep - 1, point / rowStep - 1};
}

/// 1 on the edge of the board, 2 beside it, and so on.
int lineOf(Point point, int size);

/// Go's columns skip i.
std::string columnName(int column);
std::string nameOf(Point point);
/// Reads a lower-case name, whether or not any board has that cell.
std::optional<Cell> cellNamed(std::string_view name);

template <class Value>
class PointMap {
public:
    PointMap() = default;
    explicit PointMap(Value everywhere) { m_values.fill(everywhere); }

    Value &operator[](Point point) { return m_values[static_cast<std::size_t>(point)]; }
    const Value &operator[](Point point) const { return m_values[static_cast<std::size_t>(point)]; }

    bool operator==(const PointMap &) const = default;

private:
    std::array<Value, gridPoints> m_values{};
};

using PointSet = PointMap<bool>;

enum class Colour : std::uint8_t { None, Black, White, Border };

constexpr Colour opposite(Colour colour)
{
    return colour == Colour::Black ? Colour::White : Colour::Black;
}

constexpr bool isStone(Colour colour)
{
    return colour == Colour::Black || colour == Colour::White;
}

constexpr Colour colourOf(Side side)
{
    return side == Side::First ? Colour::Black : Colour::White;
}

constexpr Side sideOf(Colour colour)
{
    return colour == Colour::Black ? Side::First : Side::Second;
}

/// Counts and margins are from Black's side. This turns them to a colour's own.
constexpr int signOf(Colour colour)
{
    return static_cast<int>(colour == Colour::Black) - static_cast<int>(colour == Colour::White);
}

} // namespace gameverse::go
