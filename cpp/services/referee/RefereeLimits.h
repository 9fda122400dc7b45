// What a referee puts up with. docs/server.md gives these figures to its users.
#pragma once

#include "online/OnlineMatch.h"
#include "services/referee/TokenBucket.h"

namespace gameverse {

struct Limits {
    std::chrono::milliseconds grace = OnlineMatch::usualGrace;

    int messageBytes = 4096;
    Rate messages{.burst = 60, .perSecond = 20};
    /// Pings are answered below the level of messages, and so are held to this.
    Rate bytes{.burst = 256 << 10, .perSecond = 64 << 10};
    /// The time that the requests from one address take to answer.
    Rate workSeconds{.burst = 2, .perSecond = 0.1};
    /// What may wait to be sent to a client that does not read.
    int unsentBytes = 128 << 10;
    std::chrono::milliseconds handshake = std::chrono::seconds(5);

    int connections = 4096;
    int connectionsOfAnAddress = 32;
    int openGames = 2000;
    int openGamesOfAnAddress = 16;
    int finishedGames = 2000;
    int spectatorsOfAGame = 50;
    int listedGames = 50;
    Rate wrongIds{.burst = 10, .perSecond = 10.0 / 60};

    /// An address's seeks, challenges, tournaments, entries and requests to be forgotten.
    Rate offers{.burst = 60, .perSecond = 0.5};
    Rate challenges{.burst = 5, .perSecond = 1.0 / 20}; ///< Of a connection.
    Rate phrases{.burst = 3, .perSecond = 1.0 / 10};    ///< Of a seat.
    int challengesToAPlayer = 5;
    int listedPeople = 100;
    int listedLeaders = 50;
    int ratingsOfAGame = 20'000;
    int openTournaments = 20;
    int openTournamentsOfAnAddress = 2;
    int finishedTournaments = 20;
    int followersOfATournament = 100; ///< Any more get it when they ask, but no news.
};

} // namespace gameverse
