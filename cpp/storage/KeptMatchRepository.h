// Matches that are not over: one for each profile and game.
#pragma once

#include "ProfileRepository.h"

#include <QSet>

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

    /// Does nothing if the match is in history or the scores. Another of that game, unless it is
    /// among those that are known to have ended, is set aside to make room, and then the result is
    /// true.
    bool keep(const Profile &owner, const KeptMatch &match, const QSet<QString> &ended);
    void discard(const QString &uid);
    /// Moves a match that cannot be continued, unchanged, to where it is in nobody's way.
    void setAside(const Profile &owner, const QString &gameKey, const QString &reason);

    /// The most recently played first.
    QList<KeptMatch> list(const Profile &owner);

private:
    void moveAside(const Profile &owner, const QString &gameKey, const QString &reason);

    Database &m_database;
};

} // namespace gameverse
