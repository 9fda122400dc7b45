// Who plays one side of a match.
#pragma once

#include "core/Opponent.h"

namespace gameverse {

/// Where a person is: at this computer, at another, or cut off from the referee.
enum class Whereabouts : std::uint8_t { Here, Remote, Away };

struct Seat {
    std::string name;
    const Opponent *computer = nullptr; ///< One of the catalogue's, or none for a person.
    Whereabouts whereabouts = Whereabouts::Here;

    bool isComputer() const { return computer != nullptr; }
    bool isPersonHere() const { return !isComputer() && whereabouts == Whereabouts::Here; }
};

using Seats = PerSide<Seat>;

} // namespace gameverse
