// A referee's games and who is at each. It gathers what must be saved and what must be sent.
#pragma once

#include "services/net/Protocol.h"
#include "services/referee/Caller.h"
#include "services/referee/RefereeLimits.h"
#include "services/storage/RefereeFile.h"

#include <map>
#include <set>

namespace gameverse {

/// The mail tells of the changes, and so must not go out before they are saved.
struct Batch {
    std::vector<StoredRoom> changed;
    QStringList closedIds;
    std::vector<std::pair<ClientId, QString>> mail;
    /// The positions whose guess is to be made, by their rooms' IDs.
    std::vector<std::pair<QString, Position>> unguessed;
};

struct Room {
    /// A connection that is told of the match, and how far it has been told.
    struct Listener {
        std::string key; ///< Empty for a spectator.
        int number = 0;
        std::size_t steps = 0;
    };

    QString id;
    bool isPrivate = false;
    OnlineMatch onlineMatch;
    QString creatorAddress; ///< It is not stored, and so is empty after a restart.
    quint64 order = 0;      ///< Rooms that reached their stage later have a higher one.
    std::map<ClientId, Listener> listeners;
    std::pair<int, OnlineMatch::State> stage;
    bool awaitsGuess = false; ///< Requests wait meanwhile, since answering them would take as long.

    bool isOpen() const { return onlineMatch.state() <= OnlineMatch::State::Active; }
    std::optional<Side> sideOf(ClientId client) const;
};

class RoomRegistry {
public:
    using Time = OnlineMatch::Time;

    explicit RoomRegistry(const Limits &limits) : m_limits(limits) {}

    /// A match without an ID is given one.
    Room &add(StoredRoom stored, Time now);
    Room *withId(const QString &id);
    Room *withKey(const std::string &key);
    Room *roomOf(ClientId client);
    /// Of one creator's address, or of all.
    int countOpen(const std::optional<QString> &address = {}) const;

    /// Takes the place of any other connection with that key. Without a key, it only watches.
    void enter(Room &room, ClientId client, const std::string &key);
    void exit(ClientId client);
    /// Tells everyone there how the match stands, and has it saved. A closed one's room is gone
    /// after this.
    void publish(Room &room, Time now);
    void tell(Room &room, ClientId client, Time now);
    /// The guess that a batch asked for has been made.
    void takeGuess(const QString &id, Time now);
    /// Acts on the deadlines of every match.
    void advance(Time now);

    /// The message with the public games, those that can be joined first.
    QString listing() const;
    void post(ClientId client, QString message);
    Batch takeBatch(Time now);

private:
    void close(Room &room, LeaveReason reason);
    void closeOldestResults();
    void askForGuess(Room &room);

    Limits m_limits;
    std::map<QString, Room> m_rooms;
    std::map<std::string, QString> m_roomOfKey;
    QHash<ClientId, QString> m_roomOfClient;
    quint64 m_lastOrder = 0;
    std::set<QString> m_unsaved;
    Batch m_batch;
};

} // namespace gameverse
