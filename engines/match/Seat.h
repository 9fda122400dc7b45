// Who plays one side of a match.
#pragma once

#include "core/Opponent.h"

namespace gameverse {

struct Seat {
    std::string name;
    const Opponent *computer = nullptr; ///< One of the catalogue's, or none for a person.

    bool isComputer() const { return computer != nullptr; }
};

using Seats = PerSide<Seat>;

} // namespace gameverse
