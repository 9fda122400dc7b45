#include "services/storage/Schema.h"

#include "services/storage/SchemaStep6.h"

#include <QSet>
#include <QSqlQuery>

namespace gameverse::schema {
namespace {

constexpr auto profiles = R"(
    CREATE TABLE profiles (
        id INTEGER PRIMARY KEY,
        display_name TEXT NOT NULL COLLATE NOCASE UNIQUE,
        created_at INTEGER NOT NULL,
        updated_at INTEGER NOT NULL,
        last_used_at INTEGER NOT NULL);
    CREATE TABLE app_state (
        key TEXT PRIMARY KEY NOT NULL CHECK (key = 'active_profile_id'),
        profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE RESTRICT);)";

/// The arguments are its name, the checks on its three keys, and any further columns.
constexpr auto matchesTable = R"(
    CREATE TABLE %1 (
        id INTEGER PRIMARY KEY,
        profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
        game_key TEXT NOT NULL %2,
        mode_key TEXT NOT NULL %3,
        opponent_name TEXT NOT NULL,
        profile_display_name TEXT NOT NULL,
        profile_side_or_mark TEXT,
        opponent_side_or_mark TEXT,
        result TEXT NOT NULL CHECK (result IN ('win', 'loss', 'draw')),
        profile_score INTEGER,
        opponent_score INTEGER,
        draw_value INTEGER,
        difficulty_key TEXT NOT NULL %4,
        match_format TEXT NOT NULL,
        duration_ms INTEGER NOT NULL CHECK (duration_ms >= 0),
        started_at INTEGER NOT NULL,
        completed_at INTEGER NOT NULL CHECK (completed_at >= started_at)%5);)";

/// The argument is what follows the time in each.
constexpr auto matchesIndexes = R"(
    CREATE INDEX matches_profile_completed ON matches (profile_id, completed_at DESC%1);
    CREATE INDEX matches_profile_game_completed
        ON matches (profile_id, game_key, completed_at DESC%1);
    CREATE INDEX matches_profile_result_completed
        ON matches (profile_id, result, completed_at DESC%1);)";

/// SQLite cannot change a check in place.
constexpr auto replaceMatches = R"(
    INSERT INTO new_matches (%1) SELECT %1 FROM matches;
    DROP TABLE matches;
    ALTER TABLE new_matches RENAME TO matches;)";

constexpr auto originalColumns =
    "id, profile_id, game_key, mode_key, opponent_name, profile_display_name, "
    "profile_side_or_mark, opponent_side_or_mark, result, profile_score, opponent_score, "
    "draw_value, difficulty_key, match_format, duration_ms, started_at, completed_at";

constexpr auto twoModes = "CHECK (mode_key IN ('human_vs_human', 'human_vs_computer'))";
constexpr auto twoGames = "CHECK (game_key IN ('classic_tic_tac_toe', 'ping_pong'))";
constexpr auto fifteenGames = R"(CHECK (game_key IN (
    'classic_tic_tac_toe', 'numerical_tic_tac_toe', 'sus', 'five_by_five_tic_tac_toe',
    'misere_tic_tac_toe', 'four_in_a_row', 'four_by_four_tic_tac_toe', 'word_tic_tac_toe',
    'pyramid_tic_tac_toe', 'diamond', 'infinity_xo', 'ultimate_xo', 'memory_xo',
    'obstacle_tic_tac_toe', 'ping_pong')))";
constexpr auto threeLevels = "CHECK (difficulty_key IN ('none', 'easy', 'medium', 'hard'))";
constexpr auto fourLevels =
    "CHECK (difficulty_key IN ('none', 'easy', 'medium', 'hard', 'standard'))";

constexpr auto unlocks = R"(
    CREATE TABLE achievement_unlocks (
        profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
        achievement_key TEXT NOT NULL,
        unlocked_at INTEGER NOT NULL,
        PRIMARY KEY (profile_id, achievement_key));)";

constexpr auto settings = R"(
    CREATE TABLE app_settings (
        key TEXT PRIMARY KEY NOT NULL,
        value TEXT NOT NULL,
        updated_at INTEGER NOT NULL);)";

constexpr auto recordColumns = R"(,
        uid TEXT,
        variant TEXT NOT NULL DEFAULT '',
        ending TEXT NOT NULL DEFAULT 'played_out',
        used_hints INTEGER NOT NULL DEFAULT 0,
        used_undo INTEGER NOT NULL DEFAULT 0,
        record TEXT)";

constexpr auto savedGames = R"(
    CREATE UNIQUE INDEX matches_uid ON matches (uid) WHERE uid IS NOT NULL;
    CREATE INDEX matches_profile_game_result_completed
        ON matches (profile_id, game_key, result, completed_at DESC, id DESC);
    CREATE TABLE unfinished_matches (
        profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
        game_key TEXT NOT NULL,
        uid TEXT NOT NULL,
        seats TEXT NOT NULL,
        record TEXT NOT NULL,
        used_hints INTEGER NOT NULL DEFAULT 0,
        used_undo INTEGER NOT NULL DEFAULT 0,
        duration_ms INTEGER NOT NULL CHECK (duration_ms >= 0),
        started_at INTEGER NOT NULL,
        updated_at INTEGER NOT NULL,
        PRIMARY KEY (profile_id, game_key));
    CREATE TABLE set_aside_matches (
        id INTEGER PRIMARY KEY,
        profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
        game_key TEXT NOT NULL,
        uid TEXT NOT NULL,
        seats TEXT NOT NULL,
        record TEXT NOT NULL,
        used_hints INTEGER NOT NULL,
        used_undo INTEGER NOT NULL,
        duration_ms INTEGER NOT NULL,
        started_at INTEGER NOT NULL,
        updated_at INTEGER NOT NULL,
        reason TEXT NOT NULL);
    CREATE TABLE solo_scores (
        id INTEGER PRIMARY KEY,
        profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
        game_key TEXT NOT NULL,
        variant TEXT NOT NULL DEFAULT '',
        uid TEXT NOT NULL UNIQUE,
        score INTEGER NOT NULL,
        level INTEGER NOT NULL,
        duration_ms INTEGER NOT NULL CHECK (duration_ms >= 0),
        completed_at INTEGER NOT NULL);
    CREATE INDEX solo_scores_best ON solo_scores (profile_id, game_key, score DESC);
    CREATE TABLE solo_progress (
        profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
        game_key TEXT NOT NULL,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        updated_at INTEGER NOT NULL,
        PRIMARY KEY (profile_id, game_key, key));)";

QString rebuiltMatches(const char *games, const char *modes, const char *levels,
                       const char *moreColumns)
{
    return QString(matchesTable).arg("new_matches", games, modes, levels, moreColumns)
        + QString(replaceMatches).arg(originalColumns);
}

QString scriptFor(int version)
{
    switch (version) {
    case 1:
        return profiles;
    case 2:
        return QString(matchesTable).arg("matches", twoGames, twoModes, threeLevels, "")
            + QString(matchesIndexes).arg("");
    case 3:
        return unlocks;
    case 4:
        return settings + rebuiltMatches(fifteenGames, twoModes, fourLevels, "")
            + QString(matchesIndexes).arg("");
    case 5:
        // With the id in them, the indexes give the order of history without any sorting.
        return rebuiltMatches("", "", "", recordColumns) + QString(matchesIndexes).arg(", id DESC")
            + savedGames + QStringLiteral("PRAGMA application_id = %1;").arg(applicationId);
    case 6:
        return step6();
    default:
        throw std::out_of_range("there is no such version of the format");
    }
}

QSet<QString> columnsOf(Database &database)
{
    QSet<QString> columns;
    database.forEachRow("SELECT lower(t.name || '.' || c.name) "
                        "FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
                        "WHERE t.type = 'table' AND t.rootpage > 0",
                        {}, [&](const QSqlQuery &row) { columns.insert(row.value(0).toString()); });
    return columns;
}

} // namespace

void applyStep(Database &database, int version)
{
    database.runScript(scriptFor(version));
    database.run(QStringLiteral("PRAGMA user_version = %1").arg(version));
}

bool matchesVersion(Database &database, int version)
{
    Database model(":memory:");
    for (int step = 1; step <= version; ++step)
        applyStep(model, step);
    return columnsOf(database).contains(columnsOf(model));
}

} // namespace gameverse::schema
