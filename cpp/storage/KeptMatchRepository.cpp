#include "KeptMatchRepository.h"

#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr QLatin1String columns("game_key, uid, seats, record, used_hints, used_undo, duration_ms, "
                                "started_at, updated_at");

} // namespace

bool KeptMatch::hasSaneProgress() const
{
    const auto isSane = [](qint64 milliseconds) {
        return milliseconds >= 0 && milliseconds < qint64{1} << 48U;
    };
    return !uid.isEmpty() && isSane(durationMs) && isSane(startedAt);
}

bool KeptMatchRepository::keep(const Profile &owner, const KeptMatch &match,
                               const QSet<QString> &ended)
{
    bool displaces = false;
    m_database.transaction([&] {
        if (m_database
                .scalar("SELECT 1 FROM matches WHERE uid = ? "
                        "UNION ALL SELECT 1 FROM solo_scores WHERE uid = ?",
                        {match.uid, match.uid})
                .isValid())
            return;
        ProfileRepository(m_database).requireExists(owner);
        const QVariant other = m_database.scalar(
            "SELECT uid FROM unfinished_matches WHERE profile_id = ? AND game_key = ? AND uid <> ?",
            {owner.id, match.gameKey, match.uid});
        displaces = other.isValid() && !ended.contains(other.toString());
        if (displaces) {
            // Two copies of the program may displace each other at every move.
            m_database.run("DELETE FROM set_aside_matches WHERE uid = ?", {other});
            moveAside(owner, match.gameKey, "displaced");
        }
        m_database.run(QStringLiteral("REPLACE INTO unfinished_matches (profile_id, %1) "
                                      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
                           .arg(columns),
                       {owner.id, match.gameKey, match.uid, match.seats, match.record,
                        match.usedHints, match.usedUndo, match.durationMs, match.startedAt,
                        match.updatedAt});
    });
    return displaces;
}

void KeptMatchRepository::discard(const QString &uid)
{
    m_database.transaction(
        [&] { m_database.run("DELETE FROM unfinished_matches WHERE uid = ?", {uid}); });
}

void KeptMatchRepository::setAside(const Profile &owner, const QString &gameKey,
                                   const QString &reason)
{
    m_database.transaction([&] { moveAside(owner, gameKey, reason); });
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
        QStringLiteral(
            "SELECT %1 FROM unfinished_matches WHERE profile_id = ? ORDER BY updated_at DESC")
            .arg(columns),
        {owner.id}, [&](const QSqlQuery &row) {
            matches.append({row.value(0).toString(), row.value(1).toString(),
                            row.value(2).toString(), row.value(3).toString(), row.value(4).toBool(),
                            row.value(5).toBool(), row.value(6).toLongLong(),
                            row.value(7).toLongLong(), row.value(8).toLongLong()});
        });
    return matches;
}

} // namespace gameverse
