#include "services/storage/RefereeFile.h"

#include "match/GameClock.h"
#include "match/PlayerName.h"
#include "services/storage/DataFile.h"
#include "services/storage/OnlineTournamentJson.h"
#include "services/storage/RecordJson.h"
#include "services/storage/RefereeSchema.h"
#include "services/text/Translation.h"

#include <QDir>
#include <QSqlQuery>

namespace gameverse {
namespace {

/// In the order in which valuesOf() gives them and roomIn() reads them.
QString gameColumns()
{
    const QString occupant("%1_name, %1_key, %1_player, %1_left, %1_excused, %1_wins, %1_rating, "
                           "%1_deviation, %1_new_rating, %1_new_deviation, ");
    return "id, is_private, number, draw_offer, played_ms, rated, draws, takebacks, challenged, "
           "tournament_id, pairing, clock_runs_from, "
        + occupant.arg("first") + occupant.arg("second") + "record";
}

QVariantList valuesOf(const StoredRoom &room, qint64 now)
{
    const OnlineRecord &record = room.record;
    const auto &offer = record.drawOfferedBy;
    QVariantList values{room.id,
                        room.isPrivate,
                        record.number,
                        toQString(offer ? keyOf(turnOf(*offer)) : ""),
                        qint64{record.played.count()},
                        record.isRated,
                        record.draws,
                        record.takebacks,
                        toQString(room.occasion.challenged),
                        room.occasion.tournamentId,
                        room.occasion.pairing,
                        room.clockRuns ? now : QVariant()};
    for (const Side side : bothSides) {
        const Occupant &occupant = record.occupants[side];
        values << toQString(occupant.name) << toQString(occupant.key) << toQString(occupant.player)
               << occupant.hasLeft << occupant.isExcused << occupant.wins;
        for (const std::optional<Rating> &rating : {occupant.rating, occupant.newRating})
            values << (rating ? rating->value : QVariant())
                   << (rating ? rating->deviation : QVariant());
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

std::variant<StoredRoom, Refusal> roomIn(const QSqlQuery &row, qint64 lastAliveAt)
{
    std::variant<Match, Refusal> match = matchFromJson(row.value("record").toString());
    if (const auto *refusal = std::get_if<Refusal>(&match))
        return *refusal;
    int column = 0;
    const auto next = [&] { return row.value(column++); };
    const auto nextText = [&] { return next().toString().toStdString(); };
    const auto nextRating = [&] {
        const bool isThere = !row.isNull(column);
        const Rating rating{next().toDouble(), next().toDouble()};
        return isThere ? std::optional(rating) : std::nullopt;
    };
    StoredRoom room{next().toString(), next().toBool(), {std::get<Match>(std::move(match))}};
    OnlineRecord &record = room.record;
    record.number = next().toInt();
    record.drawOfferedBy = sideWithKey(nextText());
    record.played = std::chrono::milliseconds(next().toLongLong());
    record.isRated = next().toBool();
    record.draws = next().toInt();
    record.takebacks = next().toInt();
    room.occasion = {nextText(), next().toString(), next().toInt()};
    record.isInTournament = !room.occasion.tournamentId.isEmpty();
    if (const QVariant clockRanFrom = next(); !clockRanFrom.isNull())
        runClock(record.match, std::chrono::milliseconds(lastAliveAt - clockRanFrom.toLongLong()));
    for (const Side side : bothSides) {
        Occupant &occupant = record.occupants[side];
        occupant = {nextText(),      nextText(),     nextText(),   next().toBool(),
                    next().toBool(), next().toInt(), nextRating(), nextRating()};
        if (const auto refusal = checkPlayerName(occupant.name); refusal && !occupant.key.empty())
            return *refusal;
    }
    return room;
}

QString excerptIn(const QSqlQuery &row)
{
    return toQString(excerptOf(row.value(0).toString().toStdString()));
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
        requireOursOrBlank(untouched);
    }

    Database &database = m_database.emplace(path);
    requireOursOrBlank(database);
    referee_schema::upgrade(database);
    DataPlace::makePrivate(path);
    database.runScript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;");
}

void RefereeFile::requireOursOrBlank(Database &database)
{
    const int version = database.version();
    const int owner = database.scalar("PRAGMA application_id").toInt();
    const bool isBlank = owner == 0 && version == 0
        && database.scalar("SELECT count(*) FROM sqlite_master").toInt() == 0;
    if (!isBlank && owner != referee_schema::applicationId)
        throw database.fault(tr("%1 is not a referee's database."));
    if (version > referee_schema::currentVersion)
        throw database.fault(tr("%1 is from a newer GameVerse Arena: its format is version %2."),
                             QString::number(version));
    DataFile::checkForDamage(database);
}

RefereeFile::Contents RefereeFile::load()
{
    Contents contents;
    m_database->forEachRow("SELECT last_alive_at, id, secret FROM referee", {},
                           [&](const QSqlQuery &row) {
                               contents.lastAliveAt = row.value(0).toLongLong();
                               contents.refereeId = row.value(1).toString();
                               contents.secret = row.value(2).toByteArray();
                           });
    m_database->forEachRow(
        QStringLiteral("SELECT %1 FROM games ORDER BY rowid").arg(gameColumns()), {},
        [&](const QSqlQuery &row) {
            std::variant<StoredRoom, Refusal> room = roomIn(row, contents.lastAliveAt);
            if (const auto *refusal = std::get_if<Refusal>(&room))
                contents.damage << tr("The game %1 cannot be continued. %2")
                                       .arg(excerptIn(row), translated(refusal->reason));
            else
                contents.matches.push_back(std::get<StoredRoom>(std::move(room)));
        });
    loadRatings(contents);
    loadTournaments(contents);
    return contents;
}

void RefereeFile::loadRatings(Contents &contents)
{
    m_database->forEachRow(
        "SELECT player, pool, name, games, played_at, rating, deviation, volatility FROM ratings",
        {}, [&](const QSqlQuery &row) {
            const auto text = [&](int column) {
                return row.value(column).toString().toStdString();
            };
            const Rating rating{row.value(5).toDouble(), row.value(6).toDouble(),
                                row.value(7).toDouble()};
            const bool isSound = !checkPlayerName(text(2)) && row.value(3).toInt() > 0
                && std::abs(rating.value) < 10'000 && rating.deviation > 0
                && rating.deviation < 2 * Rating::mostDeviation && rating.volatility > 0
                && rating.volatility < 1;
            if (isSound)
                contents.ratings[{text(1), text(0)}] = {
                    text(2), {row.value(3).toInt(), row.value(4).toLongLong(), rating}};
            else
                contents.damage
                    << tr("A rating of the player %1 cannot be read.").arg(excerptIn(row));
        });
}

void RefereeFile::loadTournaments(Contents &contents)
{
    m_database->forEachRow("SELECT id, state FROM tournaments", {}, [&](const QSqlQuery &row) {
        if (auto tournament = onlineTournamentFromJson(row.value(1).toString()))
            contents.tournaments.emplace(row.value(0).toString(), std::move(*tournament));
        else
            contents.damage << tr("The tournament %1 cannot be continued.").arg(excerptIn(row));
    });
}

void RefereeFile::save(const RefereeChanges &changes, qint64 now)
{
    static const QString putGame =
        QStringLiteral("REPLACE INTO games (%1) VALUES (?%2)")
            .arg(gameColumns(), QString(", ?").repeated(gameColumns().count(',')));
    Database &database = *m_database;
    database.transaction([&] {
        for (const auto &[id, room] : changes.rooms) {
            if (room)
                database.runOften(putGame, valuesOf(*room, now));
            else
                database.runOften("DELETE FROM games WHERE id = ?", {id});
        }
        for (const auto &[key, stored] : changes.ratings) {
            const QVariantList names{toQString(key.pool), toQString(key.player)};
            if (!stored) {
                database.run("DELETE FROM ratings WHERE pool = ? AND player = ?", names);
                continue;
            }
            const auto &[games, playedAt, rating] = stored->latest;
            database.runOften("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                              names
                                  + QVariantList{toQString(stored->name), games, qint64{playedAt},
                                                 rating.value, rating.deviation,
                                                 rating.volatility});
        }
        for (const auto &[id, tournament] : changes.tournaments) {
            if (tournament)
                database.run("REPLACE INTO tournaments VALUES (?, ?)", {id, toJson(*tournament)});
            else
                database.run("DELETE FROM tournaments WHERE id = ?", {id});
        }
        database.runOften("UPDATE referee SET last_alive_at = ?", {now});
    });
    if (changes.erasesTraces)
        checkpoint();
}

void RefereeFile::checkpoint()
{
    m_database->run("PRAGMA wal_checkpoint(TRUNCATE)");
}

} // namespace gameverse
