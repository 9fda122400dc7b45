#include "services/storage/AskedRepository.h"

#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr int idBase = 16;

} // namespace

trivia::Asked AskedRepository::asked(qint64 profileId)
{
    trivia::Asked ids;
    m_database.forEachRow("SELECT question FROM seen_questions WHERE profile_id = ?", {profileId},
                          [&](const QSqlQuery &row) {
                              ids.insert(row.value(0).toString().toULongLong(nullptr, idBase));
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
                m_database.run("DELETE FROM seen_questions WHERE profile_id = ? AND question = ?",
                               {owner.id, QString::number(id, idBase)});
        }
        for (const trivia::QuestionId id : after) {
            if (!before.contains(id))
                m_database.run(
                    "REPLACE INTO seen_questions (profile_id, question, seen_at) VALUES (?, ?, ?)",
                    {owner.id, QString::number(id, idBase), now});
        }
    });
}

} // namespace gameverse
