#include "services/storage/RefereeFile.h"

#include "match/PlayerName.h"
#include "services/storage/DataFile.h"
#include "services/storage/RecordJson.h"
#include "services/text/Translation.h"

#include <QDir>
#include <QSqlQuery>

namespace gameverse {
namespace {

constexpr int currentVersion = 1;
/// "GVAs".
constexpr int applicationId = 0x47564173;

constexpr auto matches = R"(
    CREATE TABLE games (
        id TEXT PRIMARY KEY NOT NULL,
        is_private INTEGER NOT NULL,
        number INTEGER NOT NULL,
        draw_offer TEXT NOT NULL,
        played_ms INTEGER NOT NULL,
        clock_runs_from INTEGER,
        first_name TEXT NOT NULL,
        first_key TEXT NOT NULL,
        first_left INTEGER NOT NULL,
        first_excused INTEGER NOT NULL,
        second_name TEXT NOT NULL,
        second_key TEXT NOT NULL,
        second_left INTEGER NOT NULL,
        second_excused INTEGER NOT NULL,
        record TEXT NOT NULL);
    CREATE TABLE referee (last_alive_at INTEGER NOT NULL);
    INSERT INTO referee VALUES (0);
    PRAGMA application_id = %1;
    PRAGMA user_version = %2;)";

constexpr QLatin1String columns("id, is_private, number, draw_offer, played_ms, clock_runs_from, "
                                "first_name, first_key, first_left, first_excused, second_name, "
                                "second_key, second_left, second_excused, record");

QVariantList valuesOf(const StoredRoom &onlineMatch, qint64 now)
{
    const OnlineRecord &record = onlineMatch.record;
    const auto &offer = record.drawOfferedBy;
    QVariantList values{onlineMatch.id,
                        onlineMatch.isPrivate,
                        record.number,
                        toQString(offer ? keyOf(turnOf(*offer)) : ""),
                        qint64{record.played.count()},
                        onlineMatch.clockRuns ? now : QVariant()};
    for (const Side side : bothSides) {
        const Occupant &occupant = record.occupants[side];
        values << toQString(occupant.name) << toQString(occupant.key) << occupant.hasLeft
               << occupant.isExcused;
    }
    return values << toJson(record.match.record());
}

void runClock(Match &match, std::chrono::milliseconds time)
{
    if (auto clock = GameClock::of(match.record())) {
        clock->follow(match, {});
        match.noteTimeLeft(clock->left(std::max(time, {})));
    }
}

std::variant<StoredRoom, Refusal> tableIn(const QSqlQuery &row, qint64 lastAliveAt)
{
    int column = 0;
    const auto next = [&] { return row.value(column++); };
    const auto nextText = [&] { return next().toString().toStdString(); };
    const QString id = next().toString();
    const bool isPrivate = next().toBool();
    const int number = next().toInt();
    const std::optional<Side> offer = sideWithKey(nextText());
    const std::chrono::milliseconds played(next().toLongLong());
    const QVariant clockRanFrom = next();
    PerSide<Occupant> occupants;
    for (const Side side : bothSides) {
        occupants[side] = {nextText(), nextText(), next().toBool(), next().toBool()};
        const auto refusal = checkPlayerName(occupants[side].name);
        if (refusal && !occupants[side].key.empty())
            return *refusal;
    }
    std::variant<Match, Refusal> match = matchFromJson(next().toString());
    if (const auto *refusal = std::get_if<Refusal>(&match))
        return *refusal;
    if (!clockRanFrom.isNull())
        runClock(std::get<Match>(match),
                 std::chrono::milliseconds(lastAliveAt - clockRanFrom.toLongLong()));
    return StoredRoom{
        id, isPrivate, {std::get<Match>(std::move(match)), occupants, number, offer, played}};
}

} // namespace

QString RefereeFile::defaultPath()
{
    return DataPlace::defaultPath("server.db");
}

RefereeFile::RefereeFile(const QString &path) : m_lock(path)
{
    if (path != DataPlace::inMemory) {
        DataPlace::prepare(path);
        if (!m_lock.take()) {
            const QString cause = m_lock.isHeldElsewhere()
                ? tr("%1 is in use by another referee.")
                : tr("The folder of %1 cannot be written to.");
            throw StorageError(StorageError::Kind::File, cause.arg(QDir::toNativeSeparators(path)));
        }
    }
    if (QFile::exists(path + "-wal")) {
        // Closing a writable connection would fold that log into a file that we may refuse.
        Database untouched(path, Database::Access::ReadOnly);
        isBlankOrThrow(untouched);
    }

    Database &database = m_database.emplace(path);
    if (isBlankOrThrow(database))
        database.transaction(
            [&] { database.runScript(QString(matches).arg(applicationId).arg(currentVersion)); });
    DataPlace::makePrivate(path);
    database.runScript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;");
}

bool RefereeFile::isBlankOrThrow(Database &database)
{
    const int version = database.version();
    const int owner = database.scalar("PRAGMA application_id").toInt();
    const bool isBlank = owner == 0 && version == 0
        && database.scalar("SELECT count(*) FROM sqlite_master").toInt() == 0;
    if (!isBlank && owner != applicationId)
        throw database.fault(tr("%1 is not a referee's database."));
    if (version > currentVersion)
        throw database.fault(tr("%1 is from a newer GameVerse Arena: its format is version %2."),
                             QString::number(version));
    DataFile::checkForDamage(database);
    return isBlank;
}

RefereeFile::Contents RefereeFile::load()
{
    Contents contents;
    contents.lastAliveAt = m_database->scalar("SELECT last_alive_at FROM referee").toLongLong();
    m_database->forEachRow(
        QStringLiteral("SELECT %1 FROM games ORDER BY rowid").arg(columns), {},
        [&](const QSqlQuery &row) {
            std::variant<StoredRoom, Refusal> onlineMatch = tableIn(row, contents.lastAliveAt);
            if (const auto *refusal = std::get_if<Refusal>(&onlineMatch))
                contents.damage << tr("The game %1 cannot be continued. %2")
                                       .arg(toQString(
                                                excerptOf(row.value(0).toString().toStdString())),
                                            translated(refusal->reason));
            else
                contents.matches.push_back(std::get<StoredRoom>(std::move(onlineMatch)));
        });
    return contents;
}

void RefereeFile::save(const std::vector<StoredRoom> &changed, const QStringList &closedIds,
                       qint64 now)
{
    static const QString put =
        QStringLiteral("REPLACE INTO games (%1) VALUES (?%2)")
            .arg(columns, QString(", ?").repeated(QString(columns).count(',')));
    m_database->transaction([&] {
        for (const QString &id : closedIds)
            m_database->run("DELETE FROM games WHERE id = ?", {id});
        for (const StoredRoom &onlineMatch : changed)
            m_database->run(put, valuesOf(onlineMatch, now));
        m_database->run("UPDATE referee SET last_alive_at = ?", {now});
    });
}

void RefereeFile::checkpoint()
{
    m_database->run("PRAGMA wal_checkpoint(FULL)");
}

} // namespace gameverse
