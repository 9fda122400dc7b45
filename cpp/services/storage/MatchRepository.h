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

    /// It stops being a kept match in the same step. Does nothing if that uid is in history
    /// already.
    void add(const Profile &owner, const StoredMatch &match);

    /// The newest first.
    void forEach(const HistoryQuery &query, const std::function<void(const StoredMatch &)> &visit);
    QList<StoredMatch> find(const HistoryQuery &query);

    Statistics statistics(qint64 profileId);

private:
    Database &m_database;
};

} // namespace gameverse
