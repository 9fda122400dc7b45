// The datagram with which a host tells its local network of a game. See docs/protocol.md.
#pragma once

#include "services/net/Protocol.h"

#include <QHostAddress>

namespace gameverse::nearby {

inline constexpr quint16 port = protocol::usualPort;
inline constexpr qsizetype largestDatagram = 1024;
inline constexpr std::chrono::seconds betweenAnnouncements{1};
/// A game is listed for so long after it was last heard of, which outlasts some lost datagrams.
inline constexpr std::chrono::seconds listedFor{6};

QHostAddress groupFor(QAbstractSocket::NetworkLayerProtocol family);

struct Announcement {
    protocol::Listing game;
    quint16 port = 0; ///< The address is the one that the datagram comes from.

    /// None for anything else than a waiting game that this version can play.
    static std::optional<Announcement> in(const QByteArray &datagram);
    QByteArray toDatagram() const;
};

} // namespace gameverse::nearby
