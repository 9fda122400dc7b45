// Answers the requests of a referee's clients. It has no sockets, files or clock of its own.
#pragma once

#include "services/referee/Feeds.h"
#include "services/storage/RefereeFile.h"

namespace gameverse {

struct Request;

class RequestHandler {
public:
    /// With a host's key, only whoever gives it can create games.
    RequestHandler(const Limits &limits, QString hostKey, RefereeFile::Contents contents,
                   Instant now);

    RoomRegistry &rooms() { return m_state.rooms; }
    bool hasSeatFor(const QString &token);
    /// A game or a tournament, to which an outage would matter.
    bool hasAnythingOpen() const;

    void arrive(const Caller &caller, Instant now);
    void receive(ClientId client, const QString &message, Instant now);
    void depart(ClientId client, Instant now);
    /// The guess that a batch asked for has been made, so the requests that waited are answered.
    void takeGuess(const QString &id, Instant now);
    /// Acts on deadlines, pairs the seekers, and sends the lists that have changed.
    void advance(Instant now);
    Batch takeBatch(Instant now);

private:
    void answerWaiting(Visitor &visitor, Instant now);
    void dispatch(const QString &type, const Request &request);

    RefereeState m_state;
    Feeds m_feeds{m_state};
    qint64 m_wallTime = 0; // Of whatever is being done.
    /// For those that were loaded, and whose player has not come back by then.
    std::optional<OnlineMatch::Time> m_challengesLapseAt;
};

} // namespace gameverse
