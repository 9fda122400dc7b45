#include "SoloRepository.h"

#include "KeptMatchRepository.h"

#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr QLatin1String levelKey("level");
constexpr QLatin1String wonKey("won");

} // namespace

std::optional<int> SoloRecord::add(const SoloRun &run)
{
    ++runs;
    playTimeMs += run.durationMs;
    lastPlayedAt = std::max(lastPlayedAt, run.completedAt);
    furthestLevel = std::max(furthestLevel, run.level);
    hasWon = hasWon || run.isWon;

    const qsizetype above =
        std::ranges::count_if(best, [&](const SoloRun &other) { return other.score >= run.score; });
    if (above >= places || run.score == 0)
        return std::nullopt;
    best.insert(above, run);
    best.resize(std::min(best.size(), places));
    return static_cast<int>(above) + 1;
}

void SoloRepository::add(const Profile &owner, const SoloRun &run)
{
    m_database.transaction([&] {
        ProfileRepository profiles(m_database);
        profiles.requireExists(owner);
        profiles.markUsed(owner.id, run.completedAt);
        const QString variant =
            run.difficulty.isEmpty() ? run.pace : run.pace + ',' + run.difficulty;
        m_database.run(
            "INSERT INTO solo_scores (profile_id, game_key, variant, uid, score, level, "
            "duration_ms, completed_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (uid) DO UPDATE SET score = excluded.score, level = excluded.level, "
            "duration_ms = excluded.duration_ms, completed_at = excluded.completed_at",
            {owner.id, run.gameKey, variant, run.uid, run.score, run.level, run.durationMs,
             run.completedAt});
        KeptMatchRepository(m_database).discard(run.uid);
        raise(owner, run.gameKey, levelKey, run.level, run.completedAt);
        if (run.isWon)
            raise(owner, run.gameKey, wonKey, 1, run.completedAt);
    });
}

void SoloRepository::noteLevel(const Profile &owner, const QString &gameKey, int level, qint64 now)
{
    m_database.transaction([&] {
        ProfileRepository(m_database).requireExists(owner);
        raise(owner, gameKey, levelKey, level, now);
    });
}

void SoloRepository::raise(const Profile &owner, const QString &gameKey, const QString &key,
                           int value, qint64 now)
{
    m_database.run("INSERT INTO solo_progress (profile_id, game_key, key, value, updated_at) "
                   "VALUES (?, ?, ?, ?, ?) ON CONFLICT (profile_id, game_key, key) DO UPDATE "
                   "SET value = excluded.value, updated_at = excluded.updated_at "
                   "WHERE CAST(value AS INTEGER) < CAST(excluded.value AS INTEGER)",
                   {owner.id, gameKey, key, QString::number(value), now});
}

SoloRecords SoloRepository::records(qint64 profileId, const QString &exceptUid)
{
    SoloRecords records;
    m_database.forEachRow("SELECT uid, game_key, variant, score, level, duration_ms, completed_at "
                          "FROM solo_scores WHERE profile_id = ? AND uid <> ? ORDER BY id",
                          {profileId, exceptUid}, [&](const QSqlQuery &row) {
                              const QString variant = row.value(2).toString();
                              const SoloRun run{.uid = row.value(0).toString(),
                                                .gameKey = row.value(1).toString(),
                                                .pace = variant.section(',', 0, 0),
                                                .difficulty = variant.section(',', 1),
                                                .score = row.value(3).toInt(),
                                                .level = row.value(4).toInt(),
                                                .durationMs = row.value(5).toLongLong(),
                                                .completedAt = row.value(6).toLongLong()};
                              records[run.gameKey].add(run);
                          });
    m_database.forEachRow("SELECT game_key, key, value FROM solo_progress "
                          "WHERE profile_id = ? AND key IN (?, ?)",
                          {profileId, levelKey, wonKey}, [&](const QSqlQuery &row) {
                              SoloRecord &record = records[row.value(0).toString()];
                              if (row.value(1).toString() == levelKey)
                                  record.furthestLevel =
                                      std::max(record.furthestLevel, row.value(2).toInt());
                              else
                                  record.hasWon = true;
                          });
    return records;
}

} // namespace gameverse
