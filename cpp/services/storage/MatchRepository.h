// The history of finished matches, and the statistics that follow from it.
#pragma once

#include "services/storage/ProfileRepository.h"
#include "services/storage/StoredMatch.h"

namespace gameverse {

struct HistoryQuery {
    /// Where a page ends. Going on from here costs the same however deep the page is.
    struct Bookmark {
        qint64 completedAt = 0;
        qint64 id = 0;
    };

    qint64 profileId = 0;
    QString gameKey; ///< Empty for every game.
    std::optional<Verdict> verdict;
    std::optional<Bookmark> after;
    int limit = -1; ///< Negative for none.
};

class MatchRepository {
public:
    explicit MatchRepository(Database &database) : m_database(database) {}

    /// One side of a match, which recordMatch() has whole. Does nothing if the profile has that
    /// uid.
    void add(const Profile &owner, const StoredMatch &match);

    /// The newest first.
    void forEach(const HistoryQuery &query, const std::function<void(const StoredMatch &)> &visit);
    QList<StoredMatch> find(const HistoryQuery &query);

    /// By seat. None for a match from before version 6.
    QStringList participantsOf(const QString &uid);

    Statistics statistics(qint64 profileId);
    /// Of the rated matches alone.
    Statistics ratedStatistics(qint64 profileId);
    RatingHistory ratingHistory(qint64 profileId, const Pool &pool);

private:
    Statistics statisticsWhere(const QString &condition, const QVariantList &values);

    Database &m_database;
};

} // namespace gameverse
