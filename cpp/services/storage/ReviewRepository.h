// The finished reviews that each profile has asked for.
#pragma once

#include "services/storage/ProfileRepository.h"
#include "study/Evaluation.h"

#include <map>

namespace gameverse {

/// By the frames of a replay.
using KeptReview = std::map<std::size_t, MoveEvidence>;

/// A review goes by a digest of its moves, so a match has it from wherever it is opened.
class ReviewRepository {
public:
    explicit ReviewRepository(Database &database) : m_database(database) {}

    /// Empty if there is none. Its frames and moves are not checked.
    KeptReview find(const Profile &owner, const QString &digest);
    void keep(const Profile &owner, const QString &gameKey, const QString &digest,
              const KeptReview &review, qint64 now);

private:
    Database &m_database;
};

} // namespace gameverse
