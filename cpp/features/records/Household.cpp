#include "features/records/Household.h"

#include "services/storage/MatchRepository.h"

namespace gameverse {

Household Household::read(Database &database)
{
    Household household{.bestRuns = SoloRepository(database).householdRecords()};
    const ProfileList profiles = ProfileRepository(database).list();
    for (const Profile &profile : profiles.all)
        household.members.push_back({profile, MatchRepository(database).statistics(profile.id)});
    return household;
}

const Statistics &Household::of(const Profile &profile) const
{
    static const Statistics none;
    const auto found = std::ranges::find_if(
        members, [&](const Member &member) { return member.profile.isSameAs(profile); });
    return found != members.end() ? found->statistics : none;
}

} // namespace gameverse
