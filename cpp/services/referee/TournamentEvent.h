// One tournament as a server runs it: its start, its games' rooms, and their deadlines.
#pragma once

#include "services/referee/Instant.h"
#include "services/referee/RatingRegistry.h"
#include "services/referee/RoomRegistry.h"

namespace gameverse {

/// What cannot be done is thrown as a ProtocolError, before anything has changed.
class TournamentEvent {
public:
    using Time = OnlineMatch::Time;

    /// It takes up the rooms that are its own. It does not start, and nobody forfeits, until the
    /// respite is over.
    TournamentEvent(QString id, OnlineTournament tournament, RoomRegistry &rooms, Instant now,
                    Time respite);

    const OnlineTournament &tournament() const { return m_tournament; }
    bool isCancelled() const { return m_isCancelled; }
    bool hasPlayedGame() const;
    /// True once for each run of changes.
    bool takeChange() { return std::exchange(m_hasChanged, false); }

    void enter(const std::string &player, const std::string &name);
    void withdraw(const std::string &player, Time now);
    /// The room of the player's game, in which the occupant then has a seat.
    Room &attend(const Occupant &occupant, Time now);
    /// The player must be at no open game.
    void forget(const std::string &player, Time now);
    /// Follows a room of its own that has reached a new stage, or is being closed.
    void follow(const Room &room);
    void advance(const RatingRegistry &ratings, Instant now);

    protocol::TournamentNews newsFor(const std::string &player, Instant now);

private:
    /// Of a game that has been due. None of it is stored, so a restart gives the wait again.
    struct Summons {
        std::optional<Time> dueBy;
        QString roomId;
        // Each is granted once, or two players could hold the round up for ever.
        bool isExtended = false;
        bool isReplayed = false;
    };

    Time dueBy(int game, Time now);
    /// Null unless someone has come to that game, and it has not ended.
    Room *roomOf(int game);
    bool isUnderWay(int game);
    void start(const RatingRegistry &ratings, qint64 now);
    void forfeitAbsentees(Time now);
    void remove(int entrant, Time now);
    void closeSettledRooms(Time now);

    QString m_id;
    OnlineTournament m_tournament;
    RoomRegistry &m_rooms;
    Time m_respiteEnds;
    Time m_startsAt;
    std::map<int, Summons> m_summonses; // By the game's number.
    bool m_isCancelled = false;
    bool m_hasChanged = false;
};

} // namespace gameverse
