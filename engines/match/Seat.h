// Who plays one side of a match.
#pragma once

#include "core/Opponent.h"

namespace gameverse {

/// Where a person is: at this computer, at another, or cut off from the referee.
enum class Whereabouts : std::uint8_t { Here, Remote, Away };

/// Ids are used again after a deletion. With the time of creation, they are not confused.
struct ProfileKey {
    /// Zero stands for the profile that was active when the match began, which is not known until
    /// the data file has opened.
    std::int64_t id = 0;
    std::int64_t createdAt = 0;

    auto operator<=>(const ProfileKey &) const = default;
};

/// A person with no profile is a guest.
struct Seat {
    std::string name;
    const Opponent *computer = nullptr; ///< One of the catalogue's, or none for a person.
    Whereabouts whereabouts = Whereabouts::Here;
    std::optional<ProfileKey> profile;
    bool matchesLevel = false; ///< The computer's rung follows the person's rating.

    bool isComputer() const { return computer != nullptr; }
    bool isPersonHere() const { return !isComputer() && whereabouts == Whereabouts::Here; }
};

using Seats = PerSide<Seat>;

} // namespace gameverse
