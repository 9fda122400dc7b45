// Where the pieces stand and whose turn it is: all that a search needs to copy.
#pragma once

#include "games/draughts/Rules.h"

namespace gameverse::draughts {

/// A move without its route: its start, its end and the pieces it takes. The board tells which
/// square is which.
enum class Footprint : Bits {};

constexpr Bits squaresOf(Footprint move)
{
    return static_cast<Bits>(move);
}

struct Board {
    Bits own = 0; ///< The mover's pieces.
    Bits other = 0;
    Bits kings = 0;
    Side mover = Side::First;

    static constexpr Board start(const Rules &rules)
    {
        return {rules.rows(0, rules.startingRows() - 1),
                rules.rows(rules.size - rules.startingRows(), rules.size - 1)};
    }

    constexpr Bits occupied() const { return own | other; }
    constexpr Bits piecesOf(Side side) const { return side == mover ? own : other; }
    constexpr Bits freeSquares(const Rules &rules) const { return rules.squares ^ occupied(); }

    constexpr Bits startOf(Footprint move) const { return squaresOf(move) & own; }
    constexpr Bits takenBy(Footprint move) const { return squaresOf(move) & other; }
    constexpr Bits endOf(Footprint move) const
    {
        const Bits end = squaresOf(move) & ~occupied();
        return end != 0 ? end : startOf(move); // A capture may come full circle.
    }

    constexpr bool crowns(const Rules &rules, Footprint move) const
    {
        return (startOf(move) & kings) == 0 && (endOf(move) & rules.crowningRow[mover]) != 0;
    }

    /// Whether the position could come up again after the move.
    constexpr bool canBeUndone(Footprint move) const
    {
        return (startOf(move) & kings) != 0 && takenBy(move) == 0;
    }

    constexpr Board after(const Rules &rules, Footprint move) const
    {
        const Bits start = startOf(move);
        const Bits end = endOf(move);
        const Bits king = (start & kings) != 0 ? end : end & rules.crowningRow[mover];
        return {other & ~squaresOf(move), (own ^ start) | end, (kings & ~squaresOf(move)) | king,
                opposite(mover)};
    }

    bool operator==(const Board &) const = default;
};

} // namespace gameverse::draughts
