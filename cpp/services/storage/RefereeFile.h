// The SQLite file in which a referee keeps its games, so that they survive a restart.
#pragma once

#include "online/OnlineMatch.h"
#include "services/storage/Database.h"
#include "services/storage/FileLock.h"

namespace gameverse {

struct StoredRoom {
    QString id;
    bool isPrivate = false;
    OnlineRecord record;
    bool clockRuns = false;
};

/// Every failure is thrown as a StorageError. Times are UTC epoch milliseconds.
class RefereeFile {
    Q_DECLARE_TR_FUNCTIONS(RefereeFile)

public:
    struct Contents {
        std::vector<StoredRoom> matches;
        QStringList damage; ///< A sentence for each game that cannot be read, and is left alone.
        qint64 lastAliveAt = 0;
    };

    static QString defaultPath();

    /// Creates the file if need be. One that is not ours, or is in use, is left as it is.
    explicit RefereeFile(const QString &path);

    /// A clock that was running has gone on for as long as the referee did.
    Contents load();
    /// On return, the changes would survive a power cut.
    void save(const std::vector<StoredRoom> &changed, const QStringList &closedIds, qint64 now);
    /// Moves the changes from SQLite's log beside the file into the file itself.
    void checkpoint();

private:
    static bool isBlankOrThrow(Database &database);

    FileLock m_lock;
    std::optional<Database> m_database;
};

} // namespace gameverse
