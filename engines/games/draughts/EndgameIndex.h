// Numbers the positions with few pieces, as the mover sees them.
#pragma once

#include "games/draughts/Symmetry.h"

namespace gameverse::draughts {

inline constexpr int mostTabledPieces = 4;

/// Each of the four kinds of piece is ranked by itself among all the squares, so some numbers
/// stand for no position. Kings come last: moving one changes the result least often.
template <const Rules &Law>
class EndgameIndex {
    static constexpr std::size_t sizeCount = mostTabledPieces;
    static constexpr std::size_t materialCount = sizeCount * sizeCount * sizeCount * sizeCount;
    static constexpr std::size_t squareCount = Law.squareCount();

    /// The ways to choose [so many] of [so many] squares.
    static constexpr auto ways = [] {
        std::array<std::array<std::uint32_t, squareCount + 1>, sizeCount> table{};
        table[0].fill(1);
        for (std::size_t chosen = 1; chosen < sizeCount; ++chosen) {
            for (std::size_t all = 1; all <= squareCount; ++all)
                table[chosen][all] = table[chosen][all - 1] + table[chosen - 1][all - 1];
        }
        return table;
    }();

    static constexpr auto squareNumbers = [] {
        std::array<std::uint8_t, bitsInUse> numbers{};
        std::uint8_t next = 0;
        for (Bits left = Law.squares; left != 0; left &= left - 1)
            numbers[indexOf(left)] = next++;
        return numbers;
    }();

    /// Where each material begins. Its digits are the numbers of the kinds, in of()'s order.
    static constexpr auto starts = [] {
        std::array<std::uint32_t, materialCount + 1> table{};
        for (std::size_t material = 0; material < materialCount; ++material) {
            std::array<std::size_t, 2> pieces{};
            std::uint64_t size = 1;
            for (std::size_t kind = 0, rest = material; kind < 4; ++kind, rest /= sizeCount) {
                pieces[kind % 2] += rest % sizeCount;
                size *= ways[rest % sizeCount].back();
            }
            const bool isTabled =
                pieces[0] > 0 && pieces[1] > 0 && pieces[0] + pieces[1] <= mostTabledPieces;
            table[material + 1] = table[material] + static_cast<std::uint32_t>(isTabled ? size : 0);
        }
        return table;
    }();

public:
    static constexpr std::size_t count = starts.back();

    /// Each side must have a piece, and both together no more than mostTabledPieces.
    static constexpr std::size_t of(const Board &board)
    {
        const auto [own, other, kings, mover] = moversView(Law, board);
        std::size_t material = 0;
        std::size_t place = 0;
        for (Bits pieces : {own & ~kings, other & ~kings, own & kings, other & kings}) {
            std::size_t size = 0;
            std::size_t rank = 0;
            for (; pieces != 0; pieces &= pieces - 1)
                rank += ways[++size][squareNumbers[indexOf(pieces)]];
            material = material * sizeCount + size;
            place = place * ways[size].back() + rank;
        }
        return starts[material] + place;
    }
};

} // namespace gameverse::draughts
