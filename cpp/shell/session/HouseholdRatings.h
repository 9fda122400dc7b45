// Every profile's ratings, at hand for the setups.
#pragma once

#include "shell/session/MatchRecorder.h"

namespace gameverse {

class HouseholdRatings : public QObject {
    Q_OBJECT

public:
    HouseholdRatings(Store &store, Profiles &profiles, MatchRecorder &recorder);

    /// A newcomer's for a guest, and until the data file has been read.
    RatingHistory of(const std::optional<ProfileKey> &profile, const Pool &pool) const;
    /// Each that the profile has had a rated match for.
    std::vector<RatingHistory> allOf(const ProfileKey &profile) const;
    /// Match My Level's choice, for the first profile among the players.
    const Opponent &equalRung(const QList<Seat> &players, const Pool &pool) const;

Q_SIGNALS:
    void changed();

private:
    using Histories = std::map<ProfileKey, std::vector<RatingHistory>>;

    void load();
    void take(const std::vector<RatingChange> &changes);

    Store &m_store;
    Profiles &m_profiles;
    Histories m_histories;
};

} // namespace gameverse
