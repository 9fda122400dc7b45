#include "services/storage/TournamentRepository.h"

#include "services/storage/KeptMatchRepository.h"
#include "services/storage/ResultKey.h"
#include "services/text/Translation.h"

#include <QSqlQuery>

namespace gameverse {

void TournamentRepository::create(const StoredTournament &tournament)
{
    QStringList games;
    for (const TournamentGame &game : tournament.games)
        games << game.key();
    const TournamentTerms &terms = tournament.state.terms();
    m_database.transaction([&] {
        m_database.run("INSERT INTO tournaments (uid, name, format, rounds, games, clock, rated, "
                       "seed, created_at, updated_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {tournament.uid, tournament.name, toQString(keyOf(terms.format)),
                        terms.rounds, games.join(' '), tournament.clock, tournament.isRated,
                        QString::number(tournament.seed), tournament.updatedAt,
                        tournament.updatedAt});
        for (qsizetype number = 0; number < tournament.entrants.size(); ++number) {
            const Entrant &entrant = tournament.entrants[number];
            const ProfileKey profile = entrant.profile.value_or(ProfileKey());
            m_database.run(
                "INSERT INTO tournament_entrants (tournament_uid, number, name, level_key, "
                "profile_id) VALUES (?, ?, ?, nullif(?, ''), "
                "(SELECT id FROM profiles WHERE id = ? AND created_at = ?))",
                {tournament.uid, number, entrant.name, entrant.levelKey, qint64{profile.id},
                 qint64{profile.createdAt}});
        }
        savePairings(tournament.uid, {}, tournament.state.pairings(), tournament.updatedAt);
    });
}

QList<ListedTournament> TournamentRepository::list()
{
    QList<ListedTournament> all;
    m_database.forEachRow("SELECT uid, name FROM tournaments ORDER BY updated_at DESC, rowid DESC",
                          {}, [&](const QSqlQuery &row) {
                              const QString uid = row.value(0).toString();
                              all.append({uid, row.value(1).toString(), find(uid)});
                          });
    return all;
}

StoredTournament TournamentRepository::get(const QString &uid)
{
    if (const std::optional<StoredTournament> found = find(uid))
        return *found;
    const bool exists =
        m_database.scalar("SELECT 1 FROM tournaments WHERE uid = ?", {uid}).isValid();
    throw StorageError(StorageError::Kind::Refused,
                       exists ? tr("This tournament is damaged, or is from a later version.")
                              : tr("This tournament has been deleted."));
}

// The outer query stays open throughout, so that all three see the file at one moment.
std::optional<StoredTournament> TournamentRepository::find(const QString &uid)
{
    std::optional<StoredTournament> found;
    const auto read = [&](const QSqlQuery &head) {
        QList<Entrant> entrants;
        std::set<int> withdrawn;
        m_database.forEachRow(
            "SELECT ifnull(display_name, name), level_key, withdrawn, id, created_at "
            "FROM tournament_entrants LEFT JOIN profiles ON id = profile_id "
            "WHERE tournament_uid = ? ORDER BY number",
            {uid}, [&](const QSqlQuery &row) {
                if (row.value(2).toBool())
                    withdrawn.insert(static_cast<int>(entrants.size()));
                entrants.append(
                    {.name = row.value(0).toString(), .levelKey = row.value(1).toString()});
                if (!row.value(3).isNull())
                    entrants.last().profile = {row.value(3).toLongLong(),
                                               row.value(4).toLongLong()};
            });
        QList<TournamentGame> games;
        for (const QString &key : head.value(3).toString().split(' ', Qt::SkipEmptyParts))
            games << TournamentGame::withKey(key);
        const auto format = tournamentFormatWithKey(head.value(1).toString().toStdString());
        if (!format || games.isEmpty())
            return;
        if (const auto state = Tournament::restore(
                {*format, static_cast<int>(entrants.size()), head.value(2).toInt()},
                pairingsOf(uid), withdrawn))
            found = {*state,
                     uid,
                     head.value(0).toString(),
                     entrants,
                     games,
                     head.value(4).toString(),
                     head.value(5).toBool(),
                     head.value(6).toString().toULongLong(),
                     head.value(7).toLongLong()};
    };
    m_database.forEachRow("SELECT name, format, rounds, games, clock, rated, seed, updated_at "
                          "FROM tournaments WHERE uid = ?",
                          {uid}, read);
    return found;
}

Pairings TournamentRepository::pairingsOf(const QString &uid)
{
    Pairings pairings;
    bool hasGap = false;
    m_database.forEachRow(
        "SELECT round, board, first_entrant, second_entrant, result, forfeit, number "
        "FROM tournament_games WHERE tournament_uid = ? ORDER BY number",
        {uid}, [&](const QSqlQuery &row) {
            hasGap = hasGap || row.value(6).toInt() != std::ssize(pairings);
            pairings.push_back(
                {row.value(0).toInt(), row.value(1).toInt(), row.value(2).toInt(),
                 row.value(3).isNull() ? std::nullopt : std::optional(row.value(3).toInt()),
                 resultWithKey(row.value(4).toString()), row.value(5).toBool()});
        });
    return hasGap ? Pairings() : pairings;
}

QString TournamentRepository::recordOf(const Fixture &fixture)
{
    return m_database
        .scalar("SELECT record FROM tournament_games WHERE tournament_uid = ? AND number = ?",
                {fixture.tournamentUid, fixture.number})
        .toString();
}

void TournamentRepository::record(const Fixture &fixture, const FixtureResult &result, qint64 now)
{
    m_database.transaction([&] {
        const std::optional<StoredTournament> stored = find(fixture.tournamentUid);
        if (!stored)
            return;
        Tournament state = stored->state;
        if (!state.record(fixture.number, result.result))
            return;
        savePairings(stored->uid, stored->state.pairings(), state.pairings(), now);
        m_database.run("UPDATE tournament_games SET match_uid = nullif(?, ''), "
                       "record = nullif(?, '') WHERE tournament_uid = ? AND number = ?",
                       {result.matchUid, result.record, stored->uid, fixture.number});
    });
}

void TournamentRepository::withdraw(const QString &uid, int entrant, qint64 now)
{
    m_database.transaction([&] {
        const Tournament before = get(uid).state;
        Tournament after = before;
        if (!after.withdraw(entrant))
            return;
        m_database.run(
            "UPDATE tournament_entrants SET withdrawn = 1 WHERE tournament_uid = ? AND number = ?",
            {uid, entrant});
        savePairings(uid, before.pairings(), after.pairings(), now);
    });
}

void TournamentRepository::savePairings(const QString &uid, const Pairings &before,
                                        const Pairings &after, qint64 now)
{
    for (std::size_t index = 0; index < after.size(); ++index) {
        const Pairing &game = after[index];
        if (index < before.size() && before[index] == game)
            continue;
        const Fixture fixture{uid, static_cast<int>(index)};
        m_database.run(
            "REPLACE INTO tournament_games (tournament_uid, number, round, board, first_entrant, "
            "second_entrant, result, forfeit) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            {uid, fixture.number, game.round, game.board, game.first,
             game.second ? *game.second : QVariant(), toQString(keyOf(game.result)),
             game.isForfeit});
        KeptMatchRepository(m_database).discardIn(fixture.context());
    }
    m_database.run("UPDATE tournaments SET updated_at = ? WHERE uid = ?", {now, uid});
}

void TournamentRepository::remove(const QString &uid)
{
    m_database.transaction([&] {
        QList<Fixture> fixtures;
        m_database.forEachRow("SELECT number FROM tournament_games WHERE tournament_uid = ?", {uid},
                              [&](const QSqlQuery &row) {
                                  fixtures.append({uid, row.value(0).toInt()});
                              });
        for (const Fixture &fixture : std::as_const(fixtures))
            KeptMatchRepository(m_database).discardIn(fixture.context());
        m_database.run("DELETE FROM tournaments WHERE uid = ?", {uid});
    });
}

} // namespace gameverse
