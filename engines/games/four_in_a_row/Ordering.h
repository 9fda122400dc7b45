// What each trait of a move adds to its promise. The solver tries the most promising moves first,
// so these decide how long it takes, and never what it finds.
#pragma once

#include <array>
#include <cstdint>

namespace gameverse::four_in_a_row {

enum Trait : std::uint8_t {
    SecondColumn, ///< From either edge.
    ThirdColumn,
    CentreColumn,
    EvenRow,
    UnderOwnThreat,
    Forces,
    EachThreat,
    EachThreatInOwnRows, ///< The first player's are the odd ones.
    EachHalfMadeFour,
    TraitCount,
};

/// For the first player and for the second.
using Ordering = std::array<std::array<std::int32_t, TraitCount>, 2>;

/// As TuneFourInARow prints it.
inline constexpr Ordering tunedOrdering{
    {{7, 15, 29, 5, -89, 28, 35, 7, 5}, {5, 13, 33, 10, -90, 56, 33, 27, 5}}};

} // namespace gameverse::four_in_a_row
