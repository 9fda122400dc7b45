// All that a referee knows. Its parts only gather what is to be saved and sent.
#pragma once

#include "services/referee/AddressLimit.h"
#include "services/referee/SeekRegistry.h"
#include "services/referee/TournamentDirector.h"

namespace gameverse {

struct RefereeState {
    Q_DISABLE_COPY_MOVE(RefereeState)

    RefereeState(const Limits &limits, QString hostKey)
        : limits(limits)
        , hostKey(std::move(hostKey))
    {}
    ~RefereeState() = default;

    /// Otherwise it is a host's window, which keeps no record of anyone.
    bool isServer() const { return hostKey.isEmpty(); }

    Limits limits;
    QString hostKey; ///< If there is one, only whoever gives it can create games.
    QString id;
    QByteArray secret; ///< Without it, nobody can search for a key that gets a wanted tag.

    Batch batch;
    Visitors visitors;
    RoomRegistry rooms{limits, batch};
    RatingRegistry ratings{limits, batch};
    SeekRegistry seeks{limits, batch, rooms};
    TournamentDirector tournaments{limits, batch, rooms};
    AddressLimit wrongIds{limits.wrongIds};
    AddressLimit offers{limits.offers};
};

} // namespace gameverse
