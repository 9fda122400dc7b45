// Matches that are not over: one for each profile and game, one for each game of a tournament, and
// any that those have displaced.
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
    /// Empty for a casual match. With any other it belongs to no profile.
    QString context;

    /// False where damage has left it with no uid, or with times that sums could overflow on.
    bool hasSaneProgress() const;

    bool operator==(const KeptMatch &) const = default;
};

struct SetAsideMatch {
    qint64 id = 0;
    KeptMatch match;
    QString reason;

    /// It is sound, and waits behind another of its game.
    bool isDisplaced() const { return reason == u"displaced"; }
};

class KeptMatchRepository {
public:
    explicit KeptMatchRepository(Database &database) : m_database(database) {}

    /// Does nothing if the match is finished. Another of that game and context is displaced to make
    /// room, and then its uid is the result. It can still be continued.
    QString keep(const Profile &owner, const KeptMatch &match);
    void discard(const QString &uid);
    void discardIn(const QString &context);
    /// Moves a match that cannot be continued, unchanged, to where it is in nobody's way.
    void setAside(const Profile &owner, const KeptMatch &match, const QString &reason);

    /// Its casual ones, the most recently played first, displaced ones included.
    QList<KeptMatch> list(const Profile &owner);
    std::optional<KeptMatch> latestIn(const QString &context);
    std::optional<QString> recordOf(const QString &uid);
    /// It is in history, or among the scores.
    bool isFinished(const QString &uid);

    /// Its own and those of tournaments, the most recently played first.
    QList<SetAsideMatch> listSetAside(const Profile &owner);
    void removeSetAside(const SetAsideMatch &match);

private:
    QList<KeptMatch> select(const QString &condition, const QVariant &value);
    void moveAside(const QVariantList &place, const QString &reason);

    Database &m_database;
};

} // namespace gameverse
