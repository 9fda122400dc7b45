// Tells one local network, again and again, of a hosted game that waits for a player.
#pragma once

#include "services/net/Nearby.h"

#include <QCoreApplication>
#include <QTimer>
#include <QUdpSocket>

namespace gameverse {

/// It reads nothing, and so cannot be made to answer anyone.
class NearbyAnnouncer {
    Q_DECLARE_TR_FUNCTIONS(NearbyAnnouncer)

public:
    NearbyAnnouncer();

    /// From one of this computer's addresses, on that address's network. The cause, if it cannot.
    [[nodiscard]] std::optional<QString> start(const QHostAddress &address,
                                               const nearby::Announcement &announcement);
    void stop();
    bool isRunning() const { return m_repeating.isActive(); }

private:
    bool announce();

    QUdpSocket m_socket;
    QHostAddress m_group;
    QByteArray m_datagram;
    QTimer m_repeating;
};

} // namespace gameverse
