#include "services/net/NearbyList.h"

namespace gameverse {

void NearbyList::hear(const QByteArray &datagram, const QHostAddress &sender, Time now)
{
    // A sender that claims to be this computer could point the player at its other services.
    const bool isUsable = sender.isGlobal()
        || (sender.isLinkLocal() && sender.protocol() == QAbstractSocket::IPv4Protocol);
    const auto announcement = isUsable ? nearby::Announcement::in(datagram) : std::nullopt;
    if (!announcement)
        return;
    QHostAddress host = sender;
    host.setScopeId({});
    const Invitation invitation{Invitation::addressOf(host, announcement->port),
                                announcement->game.id};

    int fromThere = 0;
    for (NearbyGame &known : m_games) {
        if (known.invitation == invitation) {
            known.heardAt = now;
            return;
        }
        fromThere += known.invitation.address.host() == invitation.address.host() ? 1 : 0;
    }
    if (m_games.size() < mostGames && fromThere < mostGamesOfAnAddress) {
        m_games.append({announcement->game, invitation, now});
        m_hasGrown = true;
    }
}

bool NearbyList::advance(Time now)
{
    const qsizetype dropped = m_games.removeIf(
        [&](const NearbyGame &game) { return now - game.heardAt >= nearby::listedFor; });
    return std::exchange(m_hasGrown, false) || dropped > 0;
}

} // namespace gameverse
