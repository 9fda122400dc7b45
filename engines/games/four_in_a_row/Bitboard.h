// The frame as the solver holds it: a byte a column, from the left, and a bit a row, from below.
// The two spare bits of each byte keep lines from running on into the next column.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>

namespace gameverse::four_in_a_row {

using Bits = std::uint64_t;

inline constexpr int cellCount = 42;
inline constexpr Bits bottomRow = 0x01'0101'0101'0101;
inline constexpr Bits wholeFrame = bottomRow * 0b111111;
inline constexpr Bits oddRows = bottomRow * 0b010101; ///< Rows 1, 3 and 5.
inline constexpr Bits evenRows = bottomRow * 0b101010;

/// How far a bit shifts for one step along each kind of line.
inline constexpr unsigned upward = 1;
inline constexpr unsigned falling = 7;
inline constexpr unsigned across = 8;
inline constexpr unsigned rising = 9;

constexpr Bits columnBits(int column)
{
    return Bits{0b111111} << (across * static_cast<unsigned>(column));
}

constexpr int columnOf(Bits cells)
{
    return std::countr_zero(cells) / static_cast<int>(across);
}

/// Every cell or none. It stands in for a branch in code that has to become vector instructions.
constexpr Bits allIf(bool condition)
{
    return 0 - static_cast<Bits>(condition);
}

constexpr Bits lowestOf(Bits cells)
{
    return cells & (0 - cells);
}

/// In each column, the lowest of the cells and everything over it.
constexpr Bits upFrom(Bits cells)
{
    const Bits capped = cells | (bottomRow << 6U);
    return (capped | ~(capped - bottomRow)) & wholeFrame;
}

constexpr Bits landingsOn(Bits taken)
{
    return (taken + bottomRow) & wholeFrame;
}

constexpr Bits mirrored(Bits cells)
{
    constexpr Bits evenBytes = 0x00FF'00FF'00FF'00FF;
    constexpr Bits evenPairs = 0x0000'FFFF'0000'FFFF;
    cells = ((cells & evenBytes) << 8U) | ((cells >> 8U) & evenBytes);
    cells = ((cells & evenPairs) << 16U) | ((cells >> 16U) & evenPairs);
    return std::rotl(cells, 32) >> across;
}

/// The first cell of each four in that direction.
constexpr Bits fourStarts(Bits discs, unsigned step)
{
    const Bits pairs = discs & (discs >> step);
    return pairs & (pairs >> 2 * step);
}

constexpr bool hasFour(Bits discs)
{
    return (fourStarts(discs, upward) | fourStarts(discs, falling) | fourStarts(discs, across)
            | fourStarts(discs, rising))
        != 0;
}

/// The empty cells at which these discs would become four, now or once the column has filled.
constexpr Bits threatsOf(Bits discs, Bits taken)
{
    const auto along = [discs](unsigned step) {
        const Bits twoBehind = (discs << step) & (discs << 2 * step);
        const Bits twoAhead = (discs >> step) & (discs >> 2 * step);
        return (twoBehind & ((discs << 3 * step) | (discs >> step)))
            | (twoAhead & ((discs >> 3 * step) | (discs << step)));
    };
    const Bits onTop = (discs << 1U) & (discs << 2U) & (discs << 3U);
    return (onTop | along(falling) | along(across) | along(rising)) & wholeFrame & ~taken;
}

/// The landings after which the holder of the threats cannot win at once.
constexpr Bits safeLandings(Bits taken, Bits threats)
{
    const Bits landings = landingsOn(taken);
    const Bits urgent = landings & threats;
    const Bits block = urgent & allIf((urgent & (urgent - 1)) == 0);
    return (block | (landings & allIf(urgent == 0))) & ~(threats >> upward);
}

/// The score of a win by the next disc, with so many in the frame: 22 less the winner's discs.
constexpr int scoreOfWinAfter(int discs)
{
    return (cellCount + 1 - discs) / 2;
}

/// A position that nobody has won yet.
struct Bitboard {
    Bits own = 0; ///< The discs of the side to move.
    Bits taken = 0;

    constexpr Bits rival() const { return own ^ taken; }
    constexpr int discs() const { return std::popcount(taken); }
    constexpr Bits landings() const { return landingsOn(taken); }
    constexpr Bits winningLandings() const { return landings() & threatsOf(own, taken); }
    /// Those after which the rival cannot win at once.
    constexpr Bits safeMoves() const { return safeLandings(taken, threatsOf(rival(), taken)); }
    constexpr Bitboard after(Bits landing) const { return {rival(), taken | landing}; }

    /// The position after legal moves written as digits, such as "4453".
    static constexpr Bitboard reachedBy(std::string_view columns)
    {
        Bitboard position;
        for (const char digit : columns)
            position = position.after(position.landings() & columnBits(digit - '1'));
        return position;
    }

    static constexpr Bitboard withKey(Bits key)
    {
        Bits taken = 0;
        for (unsigned shift = 0; key >> shift != 0; shift += across)
            taken |= (std::bit_floor(key >> shift & 0xFFU) - 1) << shift;
        return {key & taken, taken};
    }

    /// The mover's discs, and a bit over the top of each column.
    constexpr Bits key() const { return own + taken + bottomRow; }
    /// Shared with the mirror image, and with no other position.
    constexpr Bits foldedKey() const { return std::min(key(), mirrored(key())); }
};

} // namespace gameverse::four_in_a_row
