// When each profile first earned each achievement.
#pragma once

#include "progress/Achievements.h"
#include "services/storage/ProfileRepository.h"

#include <QHash>

namespace gameverse {

/// The time of each unlock, by the achievement's key.
using Unlocks = QHash<QString, qint64>;

class AchievementRepository {
public:
    explicit AchievementRepository(Database &database) : m_database(database) {}

    Unlocks unlocks(qint64 profileId);

    /// Unlocks what the stored history has earned, and returns those that are new.
    QList<const Achievement *> recognise(const Profile &profile, qint64 now);

private:
    Database &m_database;
};

} // namespace gameverse
