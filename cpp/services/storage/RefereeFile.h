// The SQLite file in which a referee keeps its games, ratings and tournaments.
#pragma once

#include "services/storage/Database.h"
#include "services/storage/FileLock.h"
#include "services/storage/RefereeRecords.h"

namespace gameverse {

/// Every failure is thrown as a StorageError. Times are UTC epoch milliseconds.
class RefereeFile {
    Q_DECLARE_TR_FUNCTIONS(RefereeFile)

public:
    struct Contents {
        std::vector<StoredRoom> matches;
        std::map<RatingKey, StoredRating> ratings;
        std::map<QString, OnlineTournament> tournaments;
        QString refereeId;
        QByteArray secret;
        QStringList damage; ///< A sentence for each row that cannot be read, and is left alone.
        qint64 lastAliveAt = 0;
    };

    static QString defaultPath();

    /// Creates or upgrades the file if need be. One that is not ours, or is in use, is left as it
    /// is.
    explicit RefereeFile(const QString &path);

    /// A clock that was running has gone on for as long as the referee did.
    Contents load();
    /// On return, the changes would survive a power cut.
    void save(const RefereeChanges &changes, qint64 now);
    /// Moves the changes from SQLite's log beside the file into the file itself, and empties the
    /// log.
    void checkpoint();

private:
    static void requireOursOrBlank(Database &database);
    void loadRatings(Contents &contents);
    void loadTournaments(Contents &contents);

    FileLock m_lock;
    std::optional<Database> m_database;
};

} // namespace gameverse
