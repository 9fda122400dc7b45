#include "services/storage/SchemaStep6.h"

namespace gameverse::schema {
namespace {

/// An earlier match is rated if it was an even one against one of our levels, without help.
constexpr auto players = R"(
    ALTER TABLE matches ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE matches
        ADD COLUMN opponent_profile_id INTEGER REFERENCES profiles (id) ON DELETE SET NULL;
    ALTER TABLE matches ADD COLUMN opponent_rating INTEGER;
    ALTER TABLE matches ADD COLUMN opponent_deviation INTEGER;
    UPDATE matches SET rated = 1
        WHERE difficulty_key NOT IN ('none', 'engine') AND NOT used_hints AND NOT used_undo
        AND ifnull(record NOT LIKE '%"handicap"%' AND record NOT LIKE '%"komi"%', 1)
        AND (game_key <> 'trivia' OR record LIKE '%"teams":"2"%');
    DROP INDEX matches_uid;
    CREATE UNIQUE INDEX matches_uid ON matches (uid, profile_id) WHERE uid IS NOT NULL;
    CREATE TABLE participants (
        match_uid TEXT NOT NULL,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        profile_id INTEGER REFERENCES profiles (id) ON DELETE SET NULL,
        level_key TEXT,
        result TEXT NOT NULL CHECK (result IN ('win', 'loss', 'draw')),
        score INTEGER,
        PRIMARY KEY (match_uid, seat));)";

/// The active profile is the likeliest to have chosen the opponents, and so alone keeps them.
constexpr auto setups = R"(
    CREATE TABLE profile_settings (
        profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
        key TEXT NOT NULL,
        value TEXT NOT NULL,
        updated_at INTEGER NOT NULL,
        PRIMARY KEY (profile_id, key));
    INSERT OR IGNORE INTO profile_settings
        SELECT id, iif(key GLOB '*.mode', substr(key, 1, length(key) - 4) || 'player2', key),
            CASE WHEN key GLOB '*.mode' THEN iif(value = 'human_vs_human', 'guest', 'computer')
                 WHEN key GLOB '*.team[1-6]' AND value = 'person' THEN 'guest' ELSE value END,
            app_settings.updated_at
        FROM app_settings, profiles
        WHERE key GLOB 'setup.*' AND key NOT GLOB '*.engine'
        AND (id IN (SELECT profile_id FROM app_state)
             OR NOT (key GLOB '*.mode' OR key GLOB '*.level' OR key GLOB '*.team[1-6]'));
    DELETE FROM app_settings WHERE key GLOB 'setup.*' AND key NOT GLOB '*.engine';)";

/// The arguments are its name, the columns that it has before and after those that both tables
/// have, and then those columns' names.
constexpr auto keptTable = R"(
    CREATE TABLE rebuilt (%2
        profile_id INTEGER REFERENCES profiles (id) ON DELETE CASCADE,
        game_key TEXT NOT NULL,
        uid TEXT NOT NULL,
        seats TEXT NOT NULL,
        record TEXT NOT NULL,
        used_hints INTEGER NOT NULL DEFAULT 0,
        used_undo INTEGER NOT NULL DEFAULT 0,
        duration_ms INTEGER NOT NULL,
        started_at INTEGER NOT NULL,
        updated_at INTEGER NOT NULL,%3
        context TEXT NOT NULL DEFAULT '');
    INSERT INTO rebuilt SELECT %4profile_id, game_key, uid, seats, record, used_hints, used_undo,
        duration_ms, started_at, updated_at, %5'' FROM %1;
    DROP TABLE %1;
    ALTER TABLE rebuilt RENAME TO %1;)";

constexpr auto keptPlaces = R"(
    CREATE UNIQUE INDEX unfinished_matches_place
        ON unfinished_matches (ifnull(profile_id, 0), game_key, context);)";

constexpr auto tournaments = R"(
    CREATE TABLE tournaments (
        uid TEXT PRIMARY KEY NOT NULL,
        name TEXT NOT NULL,
        format TEXT NOT NULL,
        rounds INTEGER NOT NULL,
        games TEXT NOT NULL,
        clock TEXT NOT NULL,
        rated INTEGER NOT NULL,
        seed TEXT NOT NULL,
        created_at INTEGER NOT NULL,
        updated_at INTEGER NOT NULL);
    CREATE TABLE tournament_entrants (
        tournament_uid TEXT NOT NULL REFERENCES tournaments (uid) ON DELETE CASCADE,
        number INTEGER NOT NULL,
        name TEXT NOT NULL,
        profile_id INTEGER REFERENCES profiles (id) ON DELETE SET NULL,
        level_key TEXT,
        withdrawn INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (tournament_uid, number));
    CREATE TABLE tournament_games (
        tournament_uid TEXT NOT NULL REFERENCES tournaments (uid) ON DELETE CASCADE,
        number INTEGER NOT NULL,
        round INTEGER NOT NULL,
        board INTEGER NOT NULL,
        first_entrant INTEGER NOT NULL,
        second_entrant INTEGER,
        result TEXT NOT NULL CHECK (result IN ('ongoing', 'first', 'second', 'draw')),
        forfeit INTEGER NOT NULL DEFAULT 0,
        match_uid TEXT,
        record TEXT,
        PRIMARY KEY (tournament_uid, number));)";

constexpr auto study = R"(
    CREATE TABLE analyses (
        uid TEXT PRIMARY KEY NOT NULL,
        profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
        game_key TEXT NOT NULL,
        match_uid TEXT,
        title TEXT NOT NULL DEFAULT '',
        tree TEXT NOT NULL,
        review TEXT,
        created_at INTEGER NOT NULL,
        updated_at INTEGER NOT NULL);
    CREATE INDEX analyses_profile_match ON analyses (profile_id, match_uid);
    CREATE TABLE puzzle_attempts (
        id INTEGER PRIMARY KEY,
        profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
        game_key TEXT NOT NULL,
        source TEXT NOT NULL,
        puzzle_key TEXT NOT NULL,
        puzzle_rating INTEGER,
        solved INTEGER NOT NULL,
        used_hints INTEGER NOT NULL DEFAULT 0,
        attempted_at INTEGER NOT NULL);
    CREATE INDEX puzzle_attempts_profile_game
        ON puzzle_attempts (profile_id, game_key, attempted_at);)";

constexpr auto seenQuestions = R"(
    CREATE TABLE seen_questions (
        profile_id INTEGER NOT NULL REFERENCES profiles (id) ON DELETE CASCADE,
        question TEXT NOT NULL,
        seen_at INTEGER NOT NULL,
        PRIMARY KEY (profile_id, question));
    INSERT INTO seen_questions SELECT profile_id, substr(key, 7), updated_at
        FROM solo_progress WHERE game_key = 'trivia' AND key GLOB 'asked:*';
    DELETE FROM solo_progress WHERE game_key = 'trivia' AND key GLOB 'asked:*';)";

} // namespace

QString step6()
{
    return QString(players) + setups + QString(keptTable).arg("unfinished_matches", "", "", "", "")
        + keptPlaces
        + QString(keptTable).arg("set_aside_matches", "id INTEGER PRIMARY KEY,",
                                 " reason TEXT NOT NULL,", "id, ", "reason, ")
        + tournaments + study + seenQuestions;
}

} // namespace gameverse::schema
