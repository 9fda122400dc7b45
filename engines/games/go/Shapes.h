// What the eight points round an empty one say about playing there.
#pragma once

#include "games/go/Board.h"

namespace gameverse::go {

/// A table of every Ring, which is worked out once from rules of thumb.
class Shapes {
public:
    static const Shapes &table();

    /// Whether a stone there would bend round, cut, push through or block the other side's.
    bool isUrgent(Ring ring, Colour mover) const { return has(ring, mover, urgent); }
    /// Whether the colour holds all four sides.
    bool isEnclosed(Ring ring, Colour colour) const { return has(ring, colour, enclosed); }
    /// Whether it also has enough of the corners that the sides cannot be cut apart.
    bool isEye(Ring ring, Colour colour) const { return has(ring, colour, eye); }
    /// Whether the point may be part of a small space that only the colour's stones surround.
    bool isHemmedIn(Ring ring, Colour colour) const { return has(ring, colour, hemmedIn); }

private:
    static constexpr unsigned urgent = 1;
    static constexpr unsigned enclosed = 2;
    static constexpr unsigned eye = 4;
    static constexpr unsigned hemmedIn = 8;
    static constexpr unsigned whiteShift = 4;

    Shapes();

    bool has(Ring ring, Colour colour, unsigned flag) const
    {
        return (m_flags[ring] & (colour == Colour::Black ? flag : flag << whiteShift)) != 0;
    }

    std::array<std::uint8_t, 1U << 16U> m_flags{};
};

} // namespace gameverse::go
