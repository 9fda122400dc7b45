// The games that have been announced lately. Anyone on the network can send anything.
#pragma once

#include "services/net/Invitation.h"
#include "services/net/Nearby.h"

namespace gameverse {

struct NearbyGame {
    protocol::Listing game;
    Invitation invitation;
    std::chrono::nanoseconds heardAt{};
};

/// A game keeps its place and its words for as long as it is announced, so no flood pushes it out.
class NearbyList {
public:
    using Time = std::chrono::nanoseconds;

    static constexpr qsizetype mostGames = 50;
    static constexpr int mostGamesOfAnAddress = 4;

    void hear(const QByteArray &datagram, const QHostAddress &sender, Time now);
    /// Drops those that have fallen silent. True if the list is not as it was at the last call.
    bool advance(Time now);
    /// The first to be heard of comes first.
    const QList<NearbyGame> &games() const { return m_games; }

private:
    QList<NearbyGame> m_games;
    bool m_hasGrown = false;
};

} // namespace gameverse
