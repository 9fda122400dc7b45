// Runs a server's tournaments: starts each and its rounds, and forfeits those who do not come.
#pragma once

#include "services/referee/RatingRegistry.h"
#include "services/referee/RoomRegistry.h"
#include "services/referee/Visitors.h"

namespace gameverse {

/// The time on a referee's two clocks.
struct Instant {
    OnlineMatch::Time steady{};
    qint64 wall = 0; ///< Epoch milliseconds.
};

/// What cannot be done is thrown as a ProtocolError, before anything has changed.
class TournamentDirector {
public:
    using Time = OnlineMatch::Time;

    TournamentDirector(const Limits &limits, Batch &batch, RoomRegistry &rooms,
                       const RatingRegistry &ratings)
        : m_limits(limits)
        , m_batch(batch)
        , m_rooms(rooms)
        , m_ratings(ratings)
    {}

    /// After the rooms. Its players get the whole of their wait again.
    void load(const QString &id, OnlineTournament tournament, Instant now);

    void create(OnlineTournament tournament, const Visitor &creator, Instant now);
    void enter(const QString &id, const Visitor &visitor);
    void withdraw(const QString &id, const Visitor &visitor, Instant now);
    /// The room of the player's game, in which the occupant then has a seat.
    Room &attend(const QString &id, const Occupant &occupant, Time now);
    /// The player must be at no open game.
    void forget(const std::string &player, Time now);

    /// Follows a room that has reached a new stage, or is being closed.
    void follow(const Room &room);
    void advance(Instant now);
    /// Has the changes saved, and tells the entrants and followers of them.
    void publish(Visitors &visitors, Instant now);

    /// Empty if the player is in none.
    QString idHolding(const std::string &player) const;
    QString newsFor(const QString &id, const std::string &player, Instant now);
    /// The message with them all, those that can be entered first.
    QString listing() const;

private:
    struct Event {
        OnlineTournament tournament;
        Time startsAt{};
        QString creatorAddress;    // It is not stored, and so is empty after a restart.
        std::map<int, Time> dueBy; // By the game's number.
        std::map<int, QString> roomIds;
        std::optional<std::string> leaver; // Is told of the next change, though no entrant now.
        bool isCancelled = false;
    };

    Event &eventWithId(const QString &id);
    /// Null unless someone has come to that game, and it has not ended.
    Room *roomOf(const Event &event, int game);
    bool hasBegun(const Event &event, int game);
    protocol::TournamentNews newsFor(const QString &id, Event &event, const std::string &player,
                                     Instant now);
    void start(Event &event, qint64 now) const;
    std::set<int> absenteesOf(Event &event, Time now);
    void remove(Event &event, int entrant, Time now);
    void closeSettledRooms(Event &event, Time now);
    void dropOldestResults();

    Limits m_limits;
    Batch &m_batch;
    RoomRegistry &m_rooms;
    const RatingRegistry &m_ratings;
    std::map<QString, Event> m_events;
    std::set<QString> m_changed;
};

} // namespace gameverse
