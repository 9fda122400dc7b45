// One key for the sixteen positions that differ only by turning, mirroring or swapping the sides.
#pragma once

#include "games/four_by_four_tic_tac_toe/FourByFour.h"

namespace gameverse::four_by_four_tic_tac_toe {

/// Four bits a row.
inline std::uint32_t packed(CellSet tokens)
{
    std::uint32_t bits = 0;
    for (const Cell cell : tokens)
        bits |= 1U << static_cast<unsigned>(cell.row() * 4 + cell.column());
    return bits;
}

/// Exchanges the bits of the mask with those that lie so far above them.
constexpr std::uint32_t swapped(std::uint32_t bits, std::uint32_t mask, unsigned distance)
{
    const std::uint32_t differing = (bits ^ (bits >> distance)) & mask;
    return bits ^ differing ^ (differing << distance);
}

inline std::uint64_t foldedKey(const SlidingRules &rules)
{
    std::uint32_t both = packed(rules.marksOf(rules.mover())) << 16U
        | packed(rules.marksOf(opposite(rules.mover())));
    std::uint32_t least = both;
    // Mirroring left to right and then in a diagonal is a quarter turn.
    for (int turn = 0; turn < 4; ++turn) {
        const std::uint32_t mirrored = swapped(swapped(both, 0x5555'5555, 1), 0x3333'3333, 2);
        both = swapped(swapped(mirrored, 0x0A0A'0A0A, 3), 0x00CC'00CC, 6);
        least = std::min({least, mirrored, both});
    }
    return least;
}

} // namespace gameverse::four_by_four_tic_tac_toe
