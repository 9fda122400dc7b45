// The overlapping regions of the board, in which each arrangement of pieces has its own weight.
#pragma once

#include "games/draughts/Board.h"

#include <utility>

namespace gameverse::draughts {

/// Which of each side's pieces a region looks at.
enum class Layer : std::uint8_t { Men, OwnKingsAndPrey, OtherKingsAndPrey };

/// Four rows of four columns, as the mover sees them, which hold eight dark squares.
struct Region {
    static constexpr int side = 4;
    static constexpr std::size_t patternCount = 6561; ///< Three to the eighth.

    Layer layer = Layer::Men;
    int column = 0;
    int row = 0;

    constexpr Bits squares() const
    {
        return squaresWithin({column, row}, {column + side - 1, row + side - 1});
    }
};

/// Flying kings act from too far away for a region to tell much about them.
template <const Rules &Law>
inline constexpr auto regionsOf = [] {
    constexpr int last = Law.size - Region::side;
    constexpr std::size_t across = last / 2 + 1;
    std::array<Region, across *(last + 1) + (Law.kingsFly ? 0 : 2 * across * across)> regions;
    auto next = regions.begin();
    for (const Layer layer : {Layer::Men, Layer::OwnKingsAndPrey, Layer::OtherKingsAndPrey}) {
        for (int column = 0; column <= last && next != regions.end(); column += 2) {
            for (int row = 0; row <= last; row += layer == Layer::Men ? 1 : 2)
                *next++ = {layer, column, row};
        }
    }
    return regions;
}();

/// Numbers the patterns of one region. A strip of four columns has two bits in each row, so a
/// shift folds two rows into the gaps of the two below. That leaves the region within ten bits,
/// which a small table reads as a number in base three.
class PatternIndex {
public:
    constexpr PatternIndex(const Rules &rules, Region region)
        : m_strip(
            squaresWithin({region.column, 0}, {region.column + Region::side - 1, rules.size - 1}))
        , m_shift(std::countr_zero(region.squares()))
        , m_shape(static_cast<std::size_t>((region.column + region.row) % 2))
    {}

    constexpr std::size_t operator()(Bits own, Bits other) const
    {
        return digitsOf(own) + 2 * digitsOf(other);
    }

private:
    static constexpr unsigned fold = 9;
    static constexpr std::size_t windowSize = 1024;

    /// For a region with a dark corner at the bottom left, and for one with a light corner.
    static constexpr auto digits = [] {
        std::array<std::array<std::uint16_t, windowSize>, 2> tables{};
        for (std::size_t shape = 0; shape < 2; ++shape) {
            const Bits squares = shape == 0 ? 0b11'1100'1111 : 0b01'1110'1111;
            // Each bit doubles the table, and a square's adds the next power of three.
            unsigned power = 1;
            for (std::size_t bit = 1; bit < windowSize; bit *= 2) {
                const unsigned worth = (squares & bit) != 0 ? std::exchange(power, 3 * power) : 0;
                for (std::size_t low = 0; low < bit; ++low)
                    tables[shape][bit + low] =
                        static_cast<std::uint16_t>(tables[shape][low] + worth);
            }
        }
        return tables;
    }();

    constexpr std::size_t digitsOf(Bits pieces) const
    {
        const Bits strip = pieces & m_strip;
        return digits[m_shape][((strip | strip >> fold) >> m_shift) % windowSize];
    }

    Bits m_strip;
    int m_shift;
    std::size_t m_shape;
};

} // namespace gameverse::draughts
