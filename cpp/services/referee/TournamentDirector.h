// A server's tournaments: how many there may be, who is in which, and who is told of each.
#pragma once

#include "services/referee/TournamentEvent.h"

namespace gameverse {

/// What cannot be done is thrown as a ProtocolError, before anything has changed.
class TournamentDirector {
public:
    using Time = OnlineMatch::Time;

    TournamentDirector(const Limits &limits, Batch &batch, RoomRegistry &rooms)
        : m_limits(limits)
        , m_batch(batch)
        , m_rooms(rooms)
    {}

    /// After the rooms.
    void load(const QString &id, OnlineTournament tournament, Instant now, Time respite = {});
    TournamentEvent &withId(const QString &id);
    bool hasAnyOpen() const { return countOpen({}) > 0; }
    /// Empty if the player is in none.
    QString idHolding(const std::string &player) const;

    /// Its ID. The creator is its first entrant.
    QString create(OnlineTournament tournament, const Visitor &creator, Instant now);
    void enter(const QString &id, const Visitor &visitor);
    /// The player must be at no open game.
    void forget(const std::string &player, Time now);
    /// Follows a room that has reached a new stage, or is being closed.
    void follow(const Room &room);
    /// Starts, forfeits, and tells the entrants and followers what has changed.
    void advance(const RatingRegistry &ratings, Visitors &visitors, Instant now);
    /// Puts the tournaments that have changed into the batch.
    void noteUnsaved();

    /// The message with them all, those that can be entered first.
    QString listing() const;

private:
    struct Entry {
        TournamentEvent event;
        QString creatorAddress; // It is not stored, and so is empty after a restart.
        qint64 changedAt = 0;
        bool isUntold = false;
    };

    /// Of one creator's address, or of all.
    int countOpen(const std::optional<QString> &address) const;
    void tell(const QString &id, TournamentEvent &event, Visitors &visitors, Instant now);
    void dropOldestResults();

    Limits m_limits;
    Batch &m_batch;
    RoomRegistry &m_rooms;
    std::map<QString, Entry> m_entries;
    Time m_nextNewsAt{};
};

} // namespace gameverse
