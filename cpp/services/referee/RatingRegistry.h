// A server's ratings. It has none for a player until their first rated game.
#pragma once

#include "services/net/LobbyMessages.h"
#include "services/referee/Batch.h"
#include "services/referee/RefereeLimits.h"

namespace gameverse {

/// Setups must be such as a match has, and times are epoch milliseconds.
class RatingRegistry {
public:
    RatingRegistry(const Limits &limits, Batch &batch) : m_limits(limits), m_batch(batch) {}

    void load(const RatingKey &key, const StoredRating &rating)
    {
        m_pools[key.pool][key.player] = rating;
    }

    Rating of(const std::string &player, const OnlineSetup &setup, qint64 now) const;
    /// Gives a rated match its players' ratings, or counts its result if that has not been done.
    void follow(OnlineMatch &onlineMatch, qint64 now);
    void forget(const std::string &player);
    /// The best, with sure ratings before unsure ones, and then the reader if not among them.
    QList<protocol::Leader> leaders(const OnlineSetup &setup, const std::string &reader,
                                    qint64 now) const;

private:
    using Ratings = std::map<std::string, StoredRating>; // By player.

    RatingHistory::Point latestOf(const std::string &player, const Pool &pool) const;
    void count(OnlineMatch &onlineMatch, const Pool &pool, qint64 now);
    void makeRoom(const std::string &pool);

    Limits m_limits;
    Batch &m_batch;
    std::map<std::string, Ratings> m_pools;
};

} // namespace gameverse
