// A referee's games and who is at each. It gathers what must be saved and what must be sent.
#pragma once

#include "services/referee/Batch.h"
#include "services/referee/Visitors.h"

#include <map>
#include <set>

namespace gameverse {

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
    Occasion occasion;
    PerSide<TokenBucket> phrases;
    QString creatorAddress; ///< It is not stored, and so is empty after a restart.
    quint64 order = 0;      ///< Rooms that reached their stage later have a higher one.
    std::map<ClientId, Listener> listeners;
    std::pair<int, OnlineMatch::State> stage;
    bool awaitsGuess = false; ///< Requests wait meanwhile, since answering them would take as long.

    bool isOpen() const { return onlineMatch.state() <= OnlineMatch::State::Active; }
    /// Its free seat is for one player only.
    bool isReserved() const;
    bool isChallengeTo(const std::string &player) const;
    std::optional<Side> sideOf(ClientId client) const;
    StoredRoom stored(OnlineMatch::Time now) const;
};

class RoomRegistry {
public:
    using Time = OnlineMatch::Time;

    RoomRegistry(const Limits &limits, Batch &batch) : m_limits(limits), m_batch(batch) {}

    /// It is called when a match reaches a new stage or is closed, before anyone is told. It must
    /// not add or close a room.
    void followStagesWith(std::function<void(Room &)> follower)
    {
        m_follower = std::move(follower);
    }

    /// A match without an ID is given one.
    Room &add(StoredRoom stored, Time now);
    std::map<QString, Room> &all() { return m_rooms; }
    Room *withId(const QString &id);
    Room *withKey(const std::string &key);
    Room *roomOf(ClientId client) { return m_roomOfClient.value(client); }
    bool hasClient(ClientId client) const { return m_roomOfClient.contains(client); }
    /// Of one creator's address, or of all.
    int countOpen(const std::optional<QString> &address = {}) const;
    /// Throws a ProtocolError if one more game would pass a limit.
    void requireRoomFor(const Caller &creator) const;
    bool hasOpenGame(const std::string &player) const;

    /// Takes the place of any other connection with that key. Without a key, it only watches.
    void enter(Room &room, ClientId client, const std::string &key, Time now);
    void exit(ClientId client);
    /// Its connection has gone, and its seat waits for it.
    void drop(ClientId client, Time now);
    /// Tells everyone there how the match stands, and has it saved. A closed one's room is gone
    /// after this.
    void publish(Room &room, Time now);
    void tell(Room &room, ClientId client, Time now);
    /// For a game that has not begun.
    void close(Room &room, LeaveReason reason, Time now);
    /// Takes the player out of the matches that are over, and declines their challenges.
    void forget(const std::string &player, Time now);
    /// The guess that a batch asked for has been made.
    void takeGuess(const QString &id, Time now);
    /// Acts on the match's deadlines. False if that has closed it.
    bool bringUpToDate(Room &room, Time now);
    /// The same for every match.
    void advance(Time now);

    std::vector<QString> challengesTo(const std::string &player) const;
    void declineAll(const std::string &player, Time now);
    /// For each player who has no connection.
    void declineForAbsent(const Visitors &visitors, Time now);
    QString challengeListing(const std::string &player) const;
    /// Tells each player whose challenges have changed.
    void publishChallenges(const Visitors &visitors);

    /// The message with the public games, those that can be joined first.
    QString listing() const;
    /// Puts the rooms that have changed into the batch.
    void noteUnsaved(Time now);

private:
    void displace(Room &room, const std::string &key);
    void followStage(Room &room);
    void remove(Room &room, LeaveReason reason);
    void closeOldestResults();
    void askForGuess(Room &room);

    Limits m_limits;
    Batch &m_batch;
    std::function<void(Room &)> m_follower;
    std::map<QString, Room> m_rooms;
    std::map<std::string, QString> m_roomOfKey;
    QHash<ClientId, Room *> m_roomOfClient;
    std::set<std::pair<std::string, QString>> m_challenges; // The player, and the room's ID.
    std::set<std::string> m_challengedAnew;
    quint64 m_lastOrder = 0;
    std::set<QString> m_unsaved;
};

} // namespace gameverse
