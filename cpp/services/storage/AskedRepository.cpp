#include "services/storage/AskedRepository.h"

#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr int keyBase = 16;

QString keyOf(trivia::QuestionId id)
{
    return "asked:" + QString::number(id, keyBase);
}

} // namespace

trivia::Asked AskedRepository::asked(qint64 profileId)
{
    trivia::Asked ids;
    m_database.forEachRow(
        "SELECT key FROM solo_progress "
        "WHERE profile_id = ? AND game_key = 'trivia' AND key LIKE 'asked:%'",
        {profileId}, [&](const QSqlQuery &row) {
            ids.insert(row.value(0).toString().section(':', 1).toULongLong(nullptr, keyBase));
        });
    return ids;
}

void AskedRepository::update(const Profile &owner, const trivia::Asked &before,
                             const trivia::Asked &after, qint64 now)
{
    m_database.transaction([&] {
        ProfileRepository(m_database).requireExists(owner);
        for (const trivia::QuestionId id : before) {
            if (!after.contains(id))
                m_database.run("DELETE FROM solo_progress "
                               "WHERE profile_id = ? AND game_key = 'trivia' AND key = ?",
                               {owner.id, keyOf(id)});
        }
        for (const trivia::QuestionId id : after) {
            if (!before.contains(id))
                m_database.run("REPLACE INTO solo_progress (profile_id, game_key, key, value, "
                               "updated_at) VALUES (?, 'trivia', ?, '1', ?)",
                               {owner.id, keyOf(id), now});
        }
    });
}

} // namespace gameverse
