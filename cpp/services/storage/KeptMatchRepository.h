// Matches that are not over: one for each profile and game, and any that it has displaced.
#pragma once

#include "services/storage/ProfileRepository.h"

namespace gameverse {

struct KeptMatch {
    QString gameKey;
    QString uid;    ///< The one that it will have in history.
    QString seats;  ///< JSON.
    QString record; ///< JSON.
    bool usedHints = false;
    bool usedUndo = false;
    qint64 durationMs = 0;
    qint64 startedAt = 0;
    qint64 updatedAt = 0;

    /// False where damage has left it with no uid, or with times that sums could overflow on.
    bool hasSaneProgress() const;

    bool operator==(const KeptMatch &) const = default;
};

class KeptMatchRepository {
public:
    explicit KeptMatchRepository(Database &database) : m_database(database) {}

    /// Does nothing if the match is finished. Another of that game is displaced to make room, and
    /// then its uid is the result. It can still be continued.
    QString keep(const Profile &owner, const KeptMatch &match);
    void discard(const QString &uid);
    /// Moves a match that cannot be continued, unchanged, to where it is in nobody's way.
    void setAside(const Profile &owner, const KeptMatch &match, const QString &reason);

    /// The most recently played first, displaced ones included.
    QList<KeptMatch> list(const Profile &owner);
    std::optional<QString> recordOf(const QString &uid);
    /// It is in history, or among the scores.
    bool isFinished(const QString &uid);

private:
    void moveAside(const Profile &owner, const QString &gameKey, const QString &reason);

    Database &m_database;
};

} // namespace gameverse
