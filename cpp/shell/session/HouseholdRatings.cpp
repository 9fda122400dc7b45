#include "shell/session/HouseholdRatings.h"

#include "services/storage/MatchRepository.h"

namespace gameverse {

HouseholdRatings::HouseholdRatings(Store &store, Profiles &profiles, MatchRecorder &recorder)
    : m_store(store)
    , m_profiles(profiles)
{
    connect(&profiles, &Profiles::changed, this, &HouseholdRatings::load);
    connect(&recorder, &MatchRecorder::rated, this, &HouseholdRatings::take);
}

void HouseholdRatings::load()
{
    QList<Profile> unread = m_profiles.all();
    unread.removeIf([&](const Profile &profile) { return m_histories.contains(profile.key()); });
    if (unread.isEmpty())
        return;
    m_store.run(
        this,
        [unread](Database &database) {
            Histories found;
            for (const Profile &profile : unread) {
                const Statistics statistics = MatchRepository(database).ratedStatistics(profile.id);
                std::vector<RatingHistory> &own = found[profile.key()];
                for (const auto &[key, game] : statistics.games())
                    std::ranges::transform(game.pools, std::back_inserter(own),
                                           &PoolTally::ratings);
            }
            return found;
        },
        [this](const Histories &found) {
            for (const auto &[profile, histories] : found)
                m_histories[profile] = histories;
            Q_EMIT changed();
        },
        [](const StorageError &) { /* The data file's own model tells of that. */ });
}

void HouseholdRatings::take(const std::vector<RatingChange> &changes)
{
    for (const RatingChange &change : changes) {
        std::vector<RatingHistory> &own = m_histories[change.profile.key()];
        std::erase_if(
            own, [&](const RatingHistory &old) { return old.pool() == change.history.pool(); });
        own.push_back(change.history);
    }
    Q_EMIT changed();
}

RatingHistory HouseholdRatings::of(const std::optional<ProfileKey> &profile, const Pool &pool) const
{
    const std::optional<Profile> known = profile ? m_profiles.find(*profile) : std::nullopt;
    if (const auto own = known ? m_histories.find(known->key()) : m_histories.end();
        own != m_histories.end()) {
        if (const auto found = std::ranges::find(own->second, pool, &RatingHistory::pool);
            found != own->second.end())
            return *found;
    }
    return RatingHistory(pool);
}

std::vector<RatingHistory> HouseholdRatings::allOf(const ProfileKey &profile) const
{
    const auto own = m_histories.find(profile);
    std::vector<RatingHistory> all =
        own != m_histories.end() ? own->second : std::vector<RatingHistory>();
    std::erase_if(all, [](const RatingHistory &history) { return history.matches() == 0; });
    return all;
}

const Opponent &HouseholdRatings::equalRung(const QList<Seat> &players, const Pool &pool) const
{
    const auto found =
        std::ranges::find_if(players, [](const Seat &seat) { return seat.profile.has_value(); });
    return of(found != players.end() ? found->profile : std::nullopt, pool).equalRung();
}

} // namespace gameverse
