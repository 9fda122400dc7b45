// The parts of opponents that play by rules of thumb and do not look ahead.
#pragma once

#include "core/CellSet.h"

#include <initializer_list>
#include <limits>

namespace gameverse {

/// The open cells of the first preference that has any. Failing all, every open cell.
constexpr CellSet firstAvailable(CellSet open, std::initializer_list<CellSet> preferences)
{
    for (const CellSet preferred : preferences) {
        if (!(preferred & open).empty())
            return preferred & open;
    }
    return open;
}

/// The cells that share the highest rating.
template <class Rate>
constexpr CellSet bestRated(CellSet cells, Rate rate)
{
    CellSet best;
    int bestRating = std::numeric_limits<int>::min();
    for (const Cell cell : cells) {
        const int rating = rate(cell);
        if (rating > bestRating) {
            bestRating = rating;
            best = {};
        }
        if (rating == bestRating)
            best.add(cell);
    }
    return best;
}

} // namespace gameverse
