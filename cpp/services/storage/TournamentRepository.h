// The household's tournaments. Each change is made to what the file has at that moment.
#pragma once

#include "services/storage/Database.h"
#include "services/storage/FinishedMatch.h"
#include "services/storage/StoredTournament.h"

namespace gameverse {

struct ListedTournament {
    QString uid;
    QString name;
    std::optional<StoredTournament> stored; ///< None if it is damaged.
};

struct FixtureResult {
    Result result = Result::Ongoing;
    QString matchUid; ///< Empty for a match that played itself.
    QString record;   ///< JSON, where there is one.
};

class TournamentRepository {
    Q_DECLARE_TR_FUNCTIONS(TournamentRepository)

public:
    explicit TournamentRepository(Database &database) : m_database(database) {}

    void create(const StoredTournament &tournament);
    /// The most recently played first.
    QList<ListedTournament> list();
    /// One that is gone or damaged is a StorageError.
    StoredTournament get(const QString &uid);
    QString recordOf(const Fixture &fixture);

    /// Does nothing unless that game is pending.
    void record(const Fixture &fixture, const FixtureResult &result, qint64 now);
    void withdraw(const QString &uid, int entrant, qint64 now);
    /// Its finished matches stay in history.
    void remove(const QString &uid);

private:
    std::optional<StoredTournament> find(const QString &uid);
    Pairings pairingsOf(const QString &uid);
    void savePairings(const QString &uid, const Pairings &before, const Pairings &after,
                      qint64 now);

    Database &m_database;
};

} // namespace gameverse
