#include "services/storage/ProfileRepository.h"

#include "match/PlayerName.h"
#include "services/text/Translation.h"

#include <QDir>
#include <QSqlQuery>

namespace gameverse {

bool ProfileRepository::isFirstName(const QString &name)
{
    return name == u"Player 1" || name == tr("Player 1");
}

ProfileList ProfileRepository::list()
{
    ProfileList profiles;
    m_database.forEachRow("SELECT id, created_at, display_name, "
                          "id IN (SELECT profile_id FROM app_state) FROM profiles ORDER BY id",
                          {}, [&](const QSqlQuery &row) {
                              profiles.all.append({row.value(0).toLongLong(),
                                                   row.value(1).toLongLong(),
                                                   row.value(2).toString()});
                              if (row.value(3).toBool())
                                  profiles.active = profiles.all.last();
                          });
    return profiles;
}

void ProfileRepository::create(const QString &name, qint64 now)
{
    m_database.transaction([&] { setActive(insert(checkedName(name, std::nullopt), now), now); });
}

void ProfileRepository::rename(const Profile &profile, const QString &name, qint64 now)
{
    m_database.transaction([&] {
        requireExists(profile);
        m_database.run("UPDATE profiles SET display_name = ?, updated_at = max(?, updated_at) "
                       "WHERE id = ?",
                       {checkedName(name, profile.id), now, profile.id});
    });
}

void ProfileRepository::activate(const Profile &profile, qint64 now)
{
    m_database.transaction([&] {
        requireExists(profile);
        setActive(profile.id, now);
    });
}

void ProfileRepository::remove(const Profile &profile, qint64 now)
{
    m_database.transaction([&] {
        requireExists(profile);
        m_database.run("DELETE FROM app_state WHERE profile_id = ?", {profile.id});
        m_database.run("DELETE FROM profiles WHERE id = ?", {profile.id});
        m_database.run("DELETE FROM participants "
                       "WHERE NOT EXISTS (SELECT 1 FROM matches WHERE uid = match_uid)");
        // A successor that takes over the id must not take over the time of creation too.
        chooseActive(now == profile.createdAt ? now + 1 : now);
    });
}

void ProfileRepository::ensureOneIsActive(qint64 now)
{
    // Asking first lets a read-only file open.
    if (!hasActive())
        m_database.transaction([&] { chooseActive(now); });
}

void ProfileRepository::requireExists(const Profile &profile)
{
    const QVariant found = m_database.scalar(
        "SELECT 1 FROM profiles WHERE id = ? AND created_at = ?", {profile.id, profile.createdAt});
    if (!found.isValid())
        throw StorageError(StorageError::Kind::ProfileGone,
                           tr("The profile “%1” has been deleted from %2.")
                               .arg(profile.name, QDir::toNativeSeparators(m_database.path())));
}

void ProfileRepository::markUsed(qint64 id, qint64 now)
{
    // It must come out as the most recent even when the clock has been set back.
    m_database.run("UPDATE profiles SET last_used_at = "
                   "max(?, (SELECT max(last_used_at) + 1 FROM profiles)) WHERE id = ?",
                   {now, id});
}

QString ProfileRepository::checkedName(const QString &name, std::optional<qint64> forId)
{
    QString trimmed = name.trimmed();
    if (const auto refusal = checkPlayerName(trimmed.toStdString()))
        throw StorageError(StorageError::Kind::Refused, translated(refusal->reason));
    const QVariant namesake = m_database.scalar(
        "SELECT display_name FROM profiles WHERE display_name = ? COLLATE NOCASE AND id IS NOT ?",
        {trimmed, forId ? QVariant(*forId) : QVariant()});
    if (namesake.isValid())
        throw StorageError(StorageError::Kind::Refused,
                           tr("There is already a profile called “%1”.").arg(namesake.toString()));
    return trimmed;
}

qint64 ProfileRepository::insert(const QString &name, qint64 now)
{
    m_database.run("INSERT INTO profiles (display_name, created_at, updated_at, last_used_at) "
                   "VALUES (?, ?, ?, ?)",
                   {name, now, now, now});
    return m_database.scalar("SELECT last_insert_rowid()").toLongLong();
}

void ProfileRepository::setActive(qint64 id, qint64 now)
{
    m_database.run("REPLACE INTO app_state (key, profile_id) VALUES ('active_profile_id', ?)",
                   {id});
    markUsed(id, now);
}

bool ProfileRepository::hasActive()
{
    return m_database.scalar("SELECT 1 FROM app_state JOIN profiles ON id = profile_id").isValid();
}

void ProfileRepository::chooseActive(qint64 now)
{
    if (hasActive())
        return;
    const QVariant recent =
        m_database.scalar("SELECT id FROM profiles ORDER BY last_used_at DESC, id DESC LIMIT 1");
    setActive(recent.isValid() ? recent.toLongLong() : insert(tr("Player 1"), now), now);
}

} // namespace gameverse
