#include "services/referee/Visitors.h"

namespace gameverse {

Visitor &Visitors::add(const Caller &caller, const Limits &limits)
{
    const Visitor visitor{caller, protocol::newToken(), TokenBucket(limits.challenges)};
    return m_visitors.emplace(caller.id, visitor).first->second;
}

void Visitors::remove(ClientId client)
{
    if (const auto node = m_visitors.extract(client))
        m_byPlayer.erase({node.mapped().player, client});
}

void Visitors::identify(Visitor &visitor, const std::string &player, const std::string &name)
{
    m_byPlayer.erase({visitor.player, visitor.caller.id});
    visitor.player = player;
    visitor.name = name;
    if (!player.empty())
        m_byPlayer.emplace(player, visitor.caller.id);
}

std::vector<ClientId> Visitors::clientsOf(const std::string &player) const
{
    std::vector<ClientId> clients;
    for (auto next = m_byPlayer.lower_bound({player, 0});
         next != m_byPlayer.end() && next->first == player; ++next)
        clients.push_back(next->second);
    return clients;
}

const Visitor *Visitors::withTag(const QString &tag) const
{
    for (const auto &[client, visitor] : m_visitors) {
        if (visitor.isInLobby() && protocol::tagOf(visitor.player) == tag)
            return &visitor;
    }
    return nullptr;
}

} // namespace gameverse
