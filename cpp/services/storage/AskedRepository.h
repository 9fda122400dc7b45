// The Trivia questions that each profile has had since their categories were last used up.
#pragma once

#include "games/trivia/Deck.h"
#include "services/storage/ProfileRepository.h"

namespace gameverse {

class AskedRepository {
public:
    explicit AskedRepository(Database &database) : m_database(database) {}

    trivia::Asked asked(qint64 profileId);
    /// Writes only the difference, so that what another copy of the program has asked stays.
    void update(const Profile &owner, const trivia::Asked &before, const trivia::Asked &after,
                qint64 now);

private:
    Database &m_database;
};

} // namespace gameverse
