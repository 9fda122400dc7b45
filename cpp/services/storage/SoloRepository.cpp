#include "services/storage/SoloRepository.h"

#include "services/storage/KeptMatchRepository.h"

#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr QLatin1String levelKey("level");
constexpr QLatin1String wonKey("won");
constexpr QLatin1String ownPackKey("own_pack");

/// Format 5 has two columns for the details of a run, whatever its game.
struct DetailColumns {
    QString variant;
    int level = 1;
};

QString joinedVariant(const QString &first, const QString &second)
{
    return second.isEmpty() ? first : first + ',' + second;
}

DetailColumns columnsOf(const ArcadeRun &run)
{
    return {joinedVariant(run.pace, run.difficulty), run.level};
}

DetailColumns columnsOf(const TriviaRun &run)
{
    const QString pack = run.usesOwnPack ? ownPackKey : QString();
    return {joinedVariant(run.mode, joinedVariant(pack, run.difficulty)), run.questions};
}

std::variant<ArcadeRun, TriviaRun> detailsIn(const QString &gameKey, const DetailColumns &columns)
{
    const QString first = columns.variant.section(',', 0, 0);
    const QString second = columns.variant.section(',', 1);
    if (gameKey == u"trivia")
        return TriviaRun{first, second.section(',', 0, 0) == ownPackKey, columns.level,
                         second.section(',', 1)};
    return ArcadeRun{first, second, columns.level};
}

} // namespace

bool SoloRun::isInSteps() const
{
    const auto *arcade = std::get_if<ArcadeRun>(&details);
    return arcade != nullptr && arcade->isInSteps();
}

std::optional<int> SoloRecord::add(const SoloRun &run)
{
    ++runs;
    playTimeMs += run.durationMs;
    lastPlayedAt = std::max(lastPlayedAt, run.completedAt);
    if (const auto *arcade = std::get_if<ArcadeRun>(&run.details)) {
        furthestLevel = std::max(furthestLevel, arcade->level);
        hasWon = hasWon || arcade->isWon;
    }

    QList<SoloRun> &rivals = run.isInSteps() ? bestInSteps : best;
    const qsizetype above = std::ranges::count_if(
        rivals, [&](const SoloRun &other) { return other.score >= run.score; });
    if (above >= places || run.score == 0)
        return std::nullopt;
    rivals.insert(above, run);
    rivals.resize(std::min(rivals.size(), places));
    return static_cast<int>(above) + 1;
}

void SoloRepository::add(const Profile &owner, const SoloRun &run)
{
    m_database.transaction([&] {
        ProfileRepository profiles(m_database);
        profiles.requireExists(owner);
        profiles.markUsed(owner.id, run.completedAt);
        const auto [variant, level] =
            std::visit([](const auto &details) { return columnsOf(details); }, run.details);
        m_database.run(
            "INSERT INTO solo_scores (profile_id, game_key, variant, uid, score, level, "
            "duration_ms, completed_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?) "
            "ON CONFLICT (uid) DO UPDATE SET score = excluded.score, level = excluded.level, "
            "duration_ms = excluded.duration_ms, completed_at = excluded.completed_at",
            {owner.id, run.gameKey, variant, run.uid, run.score, level, run.durationMs,
             run.completedAt});
        KeptMatchRepository(m_database).discard(run.uid);
        raise(owner, run.gameKey, levelKey, level, run.completedAt);
        if (const auto *arcade = std::get_if<ArcadeRun>(&run.details);
            arcade != nullptr && arcade->isWon)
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

SoloRecords SoloRepository::runsWhere(const QString &condition, const QVariantList &values,
                                      bool isNamed)
{
    SoloRecords records;
    m_database.forEachRow(
        "SELECT uid, game_key, variant, score, level, duration_ms, completed_at, display_name "
        "FROM solo_scores JOIN profiles ON profiles.id = profile_id WHERE "
            + condition + " ORDER BY solo_scores.id",
        values, [&](const QSqlQuery &row) {
            const QString gameKey = row.value(1).toString();
            const SoloRun run{
                .uid = row.value(0).toString(),
                .gameKey = gameKey,
                .score = row.value(3).toInt(),
                .details = detailsIn(gameKey, {row.value(2).toString(), row.value(4).toInt()}),
                .durationMs = row.value(5).toLongLong(),
                .completedAt = row.value(6).toLongLong(),
                .playerName = isNamed ? row.value(7).toString() : QString()};
            records[run.gameKey].add(run);
        });
    return records;
}

SoloRecords SoloRepository::householdRecords()
{
    return runsWhere("score > 0", {}, true);
}

SoloRecords SoloRepository::records(qint64 profileId, const QString &exceptUid)
{
    SoloRecords records = runsWhere("profile_id = ? AND uid <> ?", {profileId, exceptUid}, false);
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
