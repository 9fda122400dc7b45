// A referee's clients, and which players they have proved to be.
#pragma once

#include "services/net/LobbyMessages.h"
#include "services/referee/Caller.h"
#include "services/referee/RefereeLimits.h"

namespace gameverse {

/// A list that is sent again whenever it changes.
enum class Feed : std::uint8_t { Games, People, Tournaments };

struct Visitor {
    Caller caller;
    QString challenge; ///< What it must sign. No other connection has the same.
    TokenBucket challenges;
    std::string player; ///< Empty until it has proved an identity.
    std::string name;
    /// Those that it has asked for, each with the number of the last issue that it was sent.
    std::map<Feed, quint64> feeds;
    QString followedTournament;
    QStringList waiting; ///< Requests that came while its room awaited a guess.

    protocol::Person person() const { return {name, protocol::tagOf(player)}; }
    /// Only then do the others see it.
    bool isInLobby() const { return !player.empty() && feeds.contains(Feed::People); }
};

class Visitors {
public:
    Visitor &add(const Caller &caller, const Limits &limits);
    void remove(ClientId client);
    /// With no player, it is anonymous again.
    void identify(Visitor &visitor, const std::string &player, const std::string &name);

    Visitor &at(ClientId client) { return m_visitors.at(client); }
    std::map<ClientId, Visitor> &all() { return m_visitors; }
    /// One player may have several windows open.
    std::vector<ClientId> clientsOf(const std::string &player) const;
    /// Null if nobody in the lobby has it.
    const Visitor *withTag(const QString &tag) const;

private:
    std::map<ClientId, Visitor> m_visitors;
    std::set<std::pair<std::string, ClientId>> m_byPlayer;
};

} // namespace gameverse
