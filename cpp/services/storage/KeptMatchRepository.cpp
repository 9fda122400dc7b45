#include "services/storage/KeptMatchRepository.h"

#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr QLatin1String columns("game_key, uid, seats, record, used_hints, used_undo, duration_ms, "
                                "started_at, updated_at");

/// A displaced row is out of date once its match has been kept again, or finished.
QString everyKept()
{
    return QStringLiteral("SELECT profile_id, %1 FROM unfinished_matches "
                          "UNION ALL SELECT profile_id, %1 FROM set_aside_matches AS aside WHERE "
                          "reason = 'displaced' "
                          "AND NOT EXISTS (SELECT 1 FROM unfinished_matches WHERE uid = aside.uid) "
                          "AND NOT EXISTS (SELECT 1 FROM matches WHERE uid = aside.uid) "
                          "AND NOT EXISTS (SELECT 1 FROM solo_scores WHERE uid = aside.uid)")
        .arg(columns);
}

} // namespace

bool KeptMatch::hasSaneProgress() const
{
    const auto isSane = [](qint64 milliseconds) {
        return milliseconds >= 0 && milliseconds < qint64{1} << 48U;
    };
    return !uid.isEmpty() && isSane(durationMs) && isSane(startedAt);
}

QString KeptMatchRepository::keep(const Profile &owner, const KeptMatch &match)
{
    QString displaced;
    m_database.transaction([&] {
        if (isFinished(match.uid))
            return;
        ProfileRepository(m_database).requireExists(owner);
        discard(match.uid);
        displaced =
            m_database
                .scalar("SELECT uid FROM unfinished_matches WHERE profile_id = ? AND game_key = ?",
                        {owner.id, match.gameKey})
                .toString();
        moveAside(owner, match.gameKey, "displaced");
        m_database.run(QStringLiteral("INSERT INTO unfinished_matches (profile_id, %1) "
                                      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
                           .arg(columns),
                       {owner.id, match.gameKey, match.uid, match.seats, match.record,
                        match.usedHints, match.usedUndo, match.durationMs, match.startedAt,
                        match.updatedAt});
    });
    return displaced;
}

void KeptMatchRepository::discard(const QString &uid)
{
    m_database.transaction([&] {
        m_database.run("DELETE FROM unfinished_matches WHERE uid = ?", {uid});
        m_database.run("DELETE FROM set_aside_matches WHERE uid = ? AND reason = 'displaced'",
                       {uid});
    });
}

void KeptMatchRepository::setAside(const Profile &owner, const KeptMatch &match,
                                   const QString &reason)
{
    m_database.transaction([&] {
        m_database.run(
            "UPDATE set_aside_matches SET reason = ? WHERE uid = ? AND reason = 'displaced'",
            {reason, match.uid});
        if (m_database.scalar("SELECT CAST(uid AS TEXT) FROM unfinished_matches WHERE profile_id = "
                              "? AND game_key = ?",
                              {owner.id, match.gameKey})
            == match.uid)
            moveAside(owner, match.gameKey, reason);
    });
}

std::optional<QString> KeptMatchRepository::recordOf(const QString &uid)
{
    const QVariant record = m_database.scalar(
        QStringLiteral("SELECT record FROM (%1) WHERE uid = ? ORDER BY updated_at DESC")
            .arg(everyKept()),
        {uid});
    return record.isValid() ? std::optional(record.toString()) : std::nullopt;
}

bool KeptMatchRepository::isFinished(const QString &uid)
{
    return m_database
        .scalar(
            "SELECT 1 FROM matches WHERE uid = ? UNION ALL SELECT 1 FROM solo_scores WHERE uid = ?",
            {uid, uid})
        .isValid();
}

void KeptMatchRepository::moveAside(const Profile &owner, const QString &gameKey,
                                    const QString &reason)
{
    const QString row = "FROM unfinished_matches WHERE profile_id = ? AND game_key = ?";
    m_database.run(QStringLiteral("INSERT INTO set_aside_matches (reason, profile_id, %1) "
                                  "SELECT ?, profile_id, %1 %2")
                       .arg(columns, row),
                   {reason, owner.id, gameKey});
    m_database.run("DELETE " + row, {owner.id, gameKey});
}

QList<KeptMatch> KeptMatchRepository::list(const Profile &owner)
{
    QList<KeptMatch> matches;
    m_database.forEachRow(
        QStringLiteral("SELECT %1 FROM (%2) WHERE profile_id = ? ORDER BY updated_at DESC")
            .arg(columns, everyKept()),
        {owner.id}, [&](const QSqlQuery &row) {
            matches.append({row.value(0).toString(), row.value(1).toString(),
                            row.value(2).toString(), row.value(3).toString(), row.value(4).toBool(),
                            row.value(5).toBool(), row.value(6).toLongLong(),
                            row.value(7).toLongLong(), row.value(8).toLongLong()});
        });
    return matches;
}

} // namespace gameverse
