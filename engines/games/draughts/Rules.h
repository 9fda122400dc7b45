// All that sets English and international draughts apart.
#pragma once

#include "core/Side.h"
#include "games/draughts/Bits.h"

#include <optional>
#include <string_view>

namespace gameverse::draughts {

struct Rules {
    std::string_view key;
    int size = 0;
    Side white = Side::First;
    bool menCaptureBackward = false;
    bool kingsFly = false;
    /// Only the longest captures are legal, and those with the same ends and victims are one move.
    bool mostMustBeTaken = false;
    int kingMovesToDraw = 0; ///< For each side.
    bool limitsLoneKingEndings = false;

    Bits squares = rows(0, size - 1);
    PerSide<Bits> crowningRow{rows(size - 1, size - 1), rows(0, 0)};

    constexpr Bits rows(int lowest, int highest) const
    {
        return squaresWithin({0, lowest}, {size - 1, highest});
    }

    constexpr int squareCount() const { return size * size / 2; }
    constexpr int startingRows() const { return size / 2 - 1; }

    /// Squares are numbered in reading order as White sees the board.
    constexpr int numberOf(Cell cell) const
    {
        const int fromTop = (size - 1 - cell.row()) * (size / 2) + cell.column() / 2;
        return white == Side::First ? fromTop + 1 : squareCount() - fromTop;
    }

    constexpr std::optional<Cell> cellNumbered(int number) const
    {
        if (number < 1 || number > squareCount())
            return std::nullopt;
        const int fromTop = white == Side::First ? number - 1 : squareCount() - number;
        const int row = size - 1 - fromTop / (size / 2);
        return Cell(fromTop % (size / 2) * 2 + row % 2, row);
    }
};

inline constexpr Rules english{
    .key = "english",
    .size = 8,
    .white = Side::Second,
    .kingMovesToDraw = 40,
};

inline constexpr Rules international{
    .key = "international",
    .size = 10,
    .white = Side::First,
    .menCaptureBackward = true,
    .kingsFly = true,
    .mostMustBeTaken = true,
    .kingMovesToDraw = 25,
    .limitsLoneKingEndings = true,
};

/// Calls `action.operator()<rules>()`, for code that is compiled once for each set of rules.
template <class Action>
constexpr auto compiledFor(const Rules &rules, Action action)
{
    return &rules == &english ? action.template operator()<english>()
                              : action.template operator()<international>();
}

} // namespace gameverse::draughts
