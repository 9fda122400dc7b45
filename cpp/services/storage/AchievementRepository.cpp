#include "services/storage/AchievementRepository.h"

#include "services/storage/MatchRepository.h"
#include "services/text/Translation.h"

#include <QSqlQuery>

namespace gameverse {

Unlocks AchievementRepository::unlocks(qint64 profileId)
{
    Unlocks times;
    m_database.forEachRow(
        "SELECT achievement_key, unlocked_at FROM achievement_unlocks WHERE profile_id = ?",
        {profileId}, [&](const QSqlQuery &row) {
            times.insert(row.value(0).toString(), row.value(1).toLongLong());
        });
    return times;
}

QList<const Achievement *> AchievementRepository::recognise(const Profile &profile, qint64 now)
{
    QList<const Achievement *> fresh;
    for (const Achievement &achievement : achievements())
        fresh.append(&achievement);
    const auto dropThoseUnlocked = [&] {
        const Unlocks known = unlocks(profile.id);
        fresh.removeIf([&](const Achievement *one) { return known.contains(toQString(one->key)); });
    };

    dropThoseUnlocked();
    if (fresh.isEmpty())
        return fresh;
    const Statistics statistics = MatchRepository(m_database).statistics(profile.id);
    fresh.removeIf([&](const Achievement *one) { return !one->isEarned(statistics); });
    if (fresh.isEmpty())
        return fresh;

    m_database.transaction([&] {
        ProfileRepository(m_database).requireExists(profile);
        dropThoseUnlocked(); // Another copy of the program may have been quicker.
        for (const Achievement *achievement : fresh)
            m_database.run("INSERT INTO achievement_unlocks (profile_id, achievement_key, "
                           "unlocked_at) VALUES (?, ?, ?)",
                           {profile.id, toQString(achievement->key), now});
    });
    return fresh;
}

} // namespace gameverse
