// The clients that wait for quick pairing, and the games that it makes for them.
#pragma once

#include "online/Matchmaker.h"
#include "services/referee/RoomRegistry.h"

namespace gameverse {

/// Seeks are not stored. A client makes its own again after a break.
class SeekRegistry {
public:
    using Time = OnlineMatch::Time;

    SeekRegistry(const Limits &limits, Batch &batch, RoomRegistry &rooms)
        : m_limits(limits)
        , m_batch(batch)
        , m_rooms(rooms)
    {}

    /// It takes the place of any other seek of that player's.
    void add(const Caller &caller, const Occupant &occupant, std::vector<Matchmaker::Wish> wishes,
             Time now);
    void remove(ClientId client);
    /// Ends any seek that was to have that seat's key, or is that player's.
    void displace(const std::string &keyOrPlayer);

    bool has(ClientId client) const { return m_seeks.contains(client); }
    std::span<const Matchmaker::Wish> wishesOf(ClientId client) const
    {
        return m_matchmaker.wishesOf(client);
    }
    /// Seats the pairs that there are, and that there is room for.
    void advance(Time now);

private:
    struct Seek {
        Occupant occupant;
        QString address;
    };

    void seat(const Matchmaker::Pair &pair, Time now);

    Limits m_limits;
    Batch &m_batch;
    RoomRegistry &m_rooms;
    Matchmaker m_matchmaker;
    std::map<ClientId, Seek> m_seeks;
    std::map<std::string, ClientId> m_clientOf; // By the seat's key, and by the player.
};

} // namespace gameverse
