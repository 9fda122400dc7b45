#include "services/storage/KeptMatchRepository.h"

#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr QLatin1String columns("game_key, uid, seats, record, used_hints, used_undo, duration_ms, "
                                "started_at, updated_at, context");
/// A place has one match. Its values are those of placeOf().
constexpr QLatin1String
    atPlace("FROM unfinished_matches WHERE profile_id IS ? AND game_key = ? AND context = ?");
/// A displaced row is out of date once its match has been kept again, or finished.
constexpr QLatin1String
    isCurrent("NOT EXISTS (SELECT 1 FROM unfinished_matches WHERE uid = aside.uid) "
              "AND NOT EXISTS (SELECT 1 FROM matches WHERE uid = aside.uid) "
              "AND NOT EXISTS (SELECT 1 FROM solo_scores WHERE uid = aside.uid)");

QVariantList placeOf(const Profile &owner, const KeptMatch &match)
{
    return {match.context.isEmpty() ? owner.id : QVariant(), match.gameKey, match.context};
}

KeptMatch matchIn(const QSqlQuery &row)
{
    return {row.value(0).toString(),   row.value(1).toString(),   row.value(2).toString(),
            row.value(3).toString(),   row.value(4).toBool(),     row.value(5).toBool(),
            row.value(6).toLongLong(), row.value(7).toLongLong(), row.value(8).toLongLong(),
            row.value(9).toString()};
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
        if (match.context.isEmpty())
            ProfileRepository(m_database).requireExists(owner);
        discard(match.uid);
        const QVariantList place = placeOf(owner, match);
        displaced = m_database.scalar("SELECT uid " + atPlace, place).toString();
        moveAside(place, "displaced");
        m_database.run(QStringLiteral("INSERT INTO unfinished_matches (profile_id, %1) "
                                      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
                           .arg(columns),
                       {place.first(), match.gameKey, match.uid, match.seats, match.record,
                        match.usedHints, match.usedUndo, match.durationMs, match.startedAt,
                        match.updatedAt, match.context});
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

void KeptMatchRepository::discardIn(const QString &context)
{
    m_database.transaction([&] {
        for (const KeptMatch &match : select("context = ?", context))
            discard(match.uid);
    });
}

void KeptMatchRepository::setAside(const Profile &owner, const KeptMatch &match,
                                   const QString &reason)
{
    m_database.transaction([&] {
        m_database.run(
            "UPDATE set_aside_matches SET reason = ? WHERE uid = ? AND reason = 'displaced'",
            {reason, match.uid});
        const QVariantList place = placeOf(owner, match);
        if (m_database.scalar("SELECT CAST(uid AS TEXT) " + atPlace, place) == match.uid)
            moveAside(place, reason);
    });
}

void KeptMatchRepository::moveAside(const QVariantList &place, const QString &reason)
{
    m_database.run(QStringLiteral("INSERT INTO set_aside_matches (reason, profile_id, %1) "
                                  "SELECT ?, profile_id, %1 %2")
                       .arg(columns, atPlace),
                   QVariantList{reason} + place);
    m_database.run("DELETE " + atPlace, place);
}

QList<KeptMatch> KeptMatchRepository::select(const QString &condition, const QVariant &value)
{
    QList<KeptMatch> matches;
    m_database.forEachRow(
        QStringLiteral("SELECT %1 FROM (SELECT profile_id, %1 FROM unfinished_matches UNION ALL "
                       "SELECT profile_id, %1 FROM set_aside_matches AS aside "
                       "WHERE reason = 'displaced' AND %2) WHERE %3 ORDER BY updated_at DESC")
            .arg(columns, isCurrent, condition),
        {value}, [&](const QSqlQuery &row) { matches << matchIn(row); });
    return matches;
}

QList<KeptMatch> KeptMatchRepository::list(const Profile &owner)
{
    return select("profile_id = ? AND context = ''", owner.id);
}

std::optional<KeptMatch> KeptMatchRepository::latestIn(const QString &context)
{
    const QList<KeptMatch> matches = select("context = ?", context);
    return matches.isEmpty() ? std::nullopt : std::optional(matches.first());
}

std::optional<QString> KeptMatchRepository::recordOf(const QString &uid)
{
    const QList<KeptMatch> matches = select("uid = ?", uid);
    return matches.isEmpty() ? std::nullopt : std::optional(matches.first().record);
}

bool KeptMatchRepository::isFinished(const QString &uid)
{
    return m_database
        .scalar(
            "SELECT 1 FROM matches WHERE uid = ? UNION ALL SELECT 1 FROM solo_scores WHERE uid = ?",
            {uid, uid})
        .isValid();
}

QList<SetAsideMatch> KeptMatchRepository::listSetAside(const Profile &owner)
{
    QList<SetAsideMatch> matches;
    m_database.forEachRow(
        QStringLiteral("SELECT %1, id, reason FROM set_aside_matches AS aside "
                       "WHERE ifnull(profile_id = ?, 1) AND (reason <> 'displaced' OR (%2)) "
                       "ORDER BY updated_at DESC, id DESC")
            .arg(columns, isCurrent),
        {owner.id}, [&](const QSqlQuery &row) {
            matches.append({row.value(10).toLongLong(), matchIn(row), row.value(11).toString()});
        });
    return matches;
}

// Another copy of the program may have given the id to another row.
void KeptMatchRepository::removeSetAside(const SetAsideMatch &match)
{
    m_database.transaction([&] {
        m_database.run("DELETE FROM set_aside_matches WHERE id = ? AND CAST(uid AS TEXT) = ?",
                       {match.id, match.match.uid});
    });
}

} // namespace gameverse
