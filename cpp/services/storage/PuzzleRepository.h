// Each profile's attempts at puzzles, and the mistakes that reviews have found in its games.
#pragma once

#include "services/storage/ProfileRepository.h"
#include "study/Problem.h"
#include "study/PuzzleProgress.h"

namespace gameverse {

struct StudyRecord {
    std::vector<PuzzleAttempt> attempts; ///< Oldest first.
    /// Those that are not put right yet, the longest untried first. Their moves are not checked.
    std::vector<Mistake> mistakes;
};

class PuzzleRepository {
public:
    PuzzleRepository(Database &database, Profile owner, QString gameKey)
        : m_database(database)
        , m_owner(std::move(owner))
        , m_gameKey(std::move(gameKey))
    {}

    StudyRecord record();
    void addAttempt(const PuzzleAttempt &attempt, qint64 now);
    /// A mistake is added as an attempt that failed. One that was ever solved stays so.
    void addAttempt(const Mistake &mistake, bool isSolved, qint64 now);

private:
    void insert(const char *source, const QString &key, const QVariant &rating, bool isSolved,
                qint64 now);

    Database &m_database;
    Profile m_owner;
    QString m_gameKey;
};

} // namespace gameverse
