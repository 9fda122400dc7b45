// The statistics of every profile.
#pragma once

#include "progress/Statistics.h"
#include "services/storage/SoloRepository.h"

namespace gameverse {

struct Household {
    struct Member {
        Profile profile;
        Statistics statistics;
    };

    std::vector<Member> members;
    SoloRecords bestRuns;

    /// It counts all of history, and so belongs on the store's thread.
    static Household read(Database &database);
    /// Empty for a profile that it lacks.
    const Statistics &of(const Profile &profile) const;
};

} // namespace gameverse
