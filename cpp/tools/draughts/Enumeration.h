// Going through every placement of pieces, and every balance of material.
#pragma once

#include "games/draughts/Features.h"

namespace gameverse::draughts {

/// Calls `visit(subset)` for each of that size.
template <class Visit>
void forEachSubset(Bits squares, int size, const Visit &visit, Bits chosen = 0)
{
    if (size == 0)
        return visit(chosen);
    for (; squares != 0; squares &= squares - 1)
        forEachSubset(squares & (squares - 1), size - 1, visit, chosen | lowestOf(squares));
}

/// Calls `visit(subset)` for each of any size.
template <class Visit>
void forEachSubset(Bits squares, const Visit &visit)
{
    for (int size = 0; size <= countOf(squares); ++size)
        forEachSubset(squares, size, visit);
}

/// Calls `visit(one, another)`.
template <class Visit>
void forEachPairOfForces(int mostMen, int mostKings, const Visit &visit)
{
    const int count = (mostMen + 1) * (mostKings + 1);
    const auto forceNumbered = [&](int number) {
        return Force{number % (mostMen + 1), number / (mostMen + 1)};
    };
    for (int pair = 0; pair < count * count; ++pair)
        visit(forceNumbered(pair / count), forceNumbered(pair % count));
}

} // namespace gameverse::draughts
