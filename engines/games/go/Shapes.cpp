#include "games/go/Shapes.h"

#include <algorithm>

namespace gameverse::go {
namespace {

constexpr Colour empty = Colour::None;

/// A Ring as it is seen from one of its four sides, perhaps in a mirror.
struct Surroundings {
    Surroundings(Ring ring, unsigned facing, bool mirrored)
    {
        unsigned place = 2 * facing;
        for (Colour *colour :
             {&ahead, &aheadRight, &right, &behindRight, &behind, &behindLeft, &left, &aheadLeft}) {
            *colour = static_cast<Colour>((ring >> (2 * (place % 8))) & 3U);
            place += mirrored ? 7 : 1;
        }
    }

    std::array<Colour, 4> sides() const { return {ahead, right, behind, left}; }
    std::array<Colour, 4> corners() const
    {
        return {aheadRight, behindRight, behindLeft, aheadLeft};
    }

    Colour ahead{}, aheadRight{}, right{}, behindRight{}, behind{}, behindLeft{}, left{},
        aheadLeft{};
};

// These are the kinds of local answer that Gelly, Wang, Munos and Teytaud found to make playouts
// meaningful. Each looks at a stone straight ahead. A point that is urgent for one side is
// mostly urgent for the other, so few of them ask whose move it is.

bool bendsRound(const Surroundings &near, Colour mover)
{
    const Colour rival = opposite(near.ahead);
    if (near.aheadLeft != rival || near.right != empty)
        return false;
    if (near.left == rival)
        return near.behind == empty;
    if (near.left != empty)
        return false;
    return near.aheadRight == rival
        || (near.behind == empty && (near.aheadRight == empty || rival == mover));
}

bool cuts(const Surroundings &near)
{
    const Colour cut = near.ahead;
    const bool isGuarded =
        (near.right == cut && near.behind == empty) || (near.behind == cut && near.right == empty);
    return near.left == cut && near.aheadLeft == opposite(cut) && !isGuarded;
}

bool pushesThrough(const Surroundings &near)
{
    const Colour wall = opposite(near.ahead);
    return near.left == wall && near.right == wall && near.behindLeft != wall && near.behind != wall
        && near.behindRight != wall;
}

bool mattersOnEdge(const Surroundings &near, Colour mover)
{
    if (near.ahead == empty)
        return isStone(near.left) && near.aheadLeft == opposite(near.left);
    const Colour rival = opposite(near.ahead);
    if (near.right == rival && near.left != near.ahead)
        return true;
    return near.aheadRight == rival
        && (near.ahead == mover || near.right != near.ahead || near.left == rival);
}

bool looksUrgent(const Surroundings &near, Colour mover)
{
    if (near.ahead == Colour::Border || near.left == Colour::Border || near.right == Colour::Border)
        return false;
    if (near.behind == Colour::Border)
        return mattersOnEdge(near, mover);
    return near.ahead != empty && (bendsRound(near, mover) || cuts(near) || pushesThrough(near));
}

bool isUrgentForBlack(Ring ring)
{
    for (unsigned view = 0; view < 8; ++view) {
        if (looksUrgent({ring, view / 2, view % 2 == 1}, Colour::Black))
            return true;
    }
    return false;
}

bool blackHoldsSides(const Surroundings &near)
{
    return std::ranges::all_of(
        near.sides(), [](Colour side) { return side == Colour::Black || side == Colour::Border; });
}

bool blackHoldsCorners(const Surroundings &near)
{
    const auto corners = near.corners();
    const bool isOnEdge = std::ranges::count(corners, Colour::Border) > 0;
    return std::ranges::count(corners, Colour::White) <= (isOnEdge ? 0 : 1);
}

bool blackHemsIn(const Surroundings &near)
{
    const auto sides = near.sides();
    const auto room = std::ranges::count(sides, empty);
    return std::ranges::count(sides, Colour::White) == 0 && room > 0
        && room + std::ranges::count(near.corners(), empty) <= 5;
}

Ring withColoursSwapped(unsigned ring)
{
    return static_cast<Ring>(((ring & 0x5555U) << 1U) | ((ring >> 1U) & 0x5555U));
}

} // namespace

const Shapes &Shapes::table()
{
    static const Shapes shapes;
    return shapes;
}

Shapes::Shapes()
{
    for (unsigned index = 0; index < m_flags.size(); ++index) {
        const auto ring = static_cast<Ring>(index);
        const Surroundings near(ring, 0, false);
        unsigned flags = isUrgentForBlack(ring) ? urgent : 0;
        if (blackHoldsSides(near))
            flags |= blackHoldsCorners(near) ? enclosed | eye : enclosed;
        if (blackHemsIn(near))
            flags |= hemmedIn;
        m_flags[ring] |= static_cast<std::uint8_t>(flags);
        m_flags[withColoursSwapped(ring)] |= static_cast<std::uint8_t>(flags << whiteShift);
    }
}

} // namespace gameverse::go
