#include "services/storage/RefereeSchema.h"

namespace gameverse::referee_schema {
namespace {

constexpr auto games = R"(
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
    INSERT INTO referee VALUES (0);)";

constexpr auto community = R"(
    ALTER TABLE referee ADD COLUMN id TEXT NOT NULL DEFAULT '';
    ALTER TABLE referee ADD COLUMN secret TEXT NOT NULL DEFAULT '';
    UPDATE referee SET id = lower(hex(randomblob(16))), secret = lower(hex(randomblob(32)));
    ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN draws INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN takebacks INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN challenged TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN tournament_id TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN pairing INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE ratings (
        pool TEXT NOT NULL,
        player TEXT NOT NULL,
        name TEXT NOT NULL,
        games INTEGER NOT NULL,
        played_at INTEGER NOT NULL,
        rating REAL NOT NULL,
        deviation REAL NOT NULL,
        volatility REAL NOT NULL,
        PRIMARY KEY (pool, player)) WITHOUT ROWID;
    CREATE TABLE tournaments (id TEXT PRIMARY KEY NOT NULL, state TEXT NOT NULL);)";

/// The argument is the side.
constexpr auto occupant = R"(
    ALTER TABLE games ADD COLUMN %1_player TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD COLUMN %1_wins INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN %1_rating REAL;
    ALTER TABLE games ADD COLUMN %1_deviation REAL;
    ALTER TABLE games ADD COLUMN %1_new_rating REAL;
    ALTER TABLE games ADD COLUMN %1_new_deviation REAL;)";

} // namespace

void upgrade(Database &database)
{
    const QStringList steps{
        games, community + QString(occupant).arg("first") + QString(occupant).arg("second")};
    if (database.version() == currentVersion)
        return;
    database.transaction([&] {
        for (const QString &step : steps.mid(database.version()))
            database.runScript(step);
        database.runScript(QStringLiteral("PRAGMA application_id = %1; PRAGMA user_version = %2;")
                               .arg(applicationId)
                               .arg(currentVersion));
    });
}

} // namespace gameverse::referee_schema
