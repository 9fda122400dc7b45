// Puts a finished match everywhere that it belongs, in one transaction.
#pragma once

#include "services/storage/FinishedMatch.h"
#include "services/storage/ProfileRepository.h"

namespace gameverse {

struct RatingChange {
    Profile profile;
    Rating before;
    Rating after;
    RatingHistory history;
};

struct Recording {
    QList<Profile> profiles; ///< Those whose history has it.
    std::vector<RatingChange> ratings;
};

/// It goes into each profile's history and any tournament, and stops being a kept match. Doing it
/// again changes nothing. A profile that has been deleted counts as a guest, unless it is the
/// owner and the match would be saved nowhere: that is a StorageError.
Recording recordMatch(Database &database, const FinishedMatch &match, const Profile &owner);

} // namespace gameverse
