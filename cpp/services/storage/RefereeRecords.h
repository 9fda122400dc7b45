// What a referee keeps in its file.
#pragma once

#include "online/OnlineRecord.h"
#include "online/OnlineTournament.h"
#include "rating/RatingHistory.h"

#include <QString>

#include <map>

namespace gameverse {

/// Why a game is played, where that is not just to be joined by whoever comes.
struct Occasion {
    std::string challenged; ///< The one player who may join.
    QString tournamentId;
    int pairing = 0; ///< Its number in that tournament.
};

struct StoredRoom {
    QString id;
    bool isPrivate = false;
    OnlineRecord record;
    bool clockRuns = false;
    Occasion occasion;
};

struct RatingKey {
    std::string pool; ///< Such as "chess" or "go/9".
    std::string player;

    std::strong_ordering operator<=>(const RatingKey &) const = default;
};

struct StoredRating {
    std::string name; ///< As it was in their last rated game.
    RatingHistory::Point latest;
};

/// What has no value is to be deleted.
struct RefereeChanges {
    std::map<QString, std::optional<StoredRoom>> rooms;
    std::map<RatingKey, std::optional<StoredRating>> ratings;
    std::map<QString, std::optional<OnlineTournament>> tournaments;
    /// Someone has been forgotten, and no trace of them may stay in the file or its log.
    bool erasesTraces = false;

    bool isEmpty() const
    {
        return rooms.empty() && ratings.empty() && tournaments.empty() && !erasesTraces;
    }
};

} // namespace gameverse
