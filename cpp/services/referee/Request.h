// One request of a client's, and the functions that answer each type. See docs/protocol.md.
#pragma once

#include "services/referee/RefereeState.h"

namespace gameverse {

/// Whatever turns it down throws a ProtocolError, before anything has changed.
struct Request {
    RefereeState &state;
    Visitor &visitor;
    const Fields &fields;
    Instant now;

    ClientId client() const { return visitor.caller.id; }
    void answer(const QString &message) const { state.batch.post(client(), message); }
    /// The field "id", which may be in either case.
    QString id() const { return fields.text("id").toUpper(); }

    void requireServer() const;
    /// And a server.
    void requireIdentity() const;
    /// It is at no game, and seeks none.
    void requireFree() const;
    /// Draws on the address's allowance of requests that put something before other players.
    void spendOffer() const;
    /// As a match of it would have it, in the fields given.
    static OnlineSetup checkedSetupIn(const Fields &fields);
    /// The same, for a game that is to be rated.
    static OnlineSetup evenSetupIn(const Fields &fields);
};

void throwIfRefused(const std::optional<ProtocolError> &error);
/// The token itself is never kept, so that a stolen file seats nobody.
std::string digestOf(const QString &token);

using Answerer = void (*)(const Request &);
using Answerers = std::map<QString, Answerer>;

Answerers seatAnswerers();
Answerers matchAnswerers();
Answerers playerAnswerers();
Answerers tournamentAnswerers();

} // namespace gameverse
