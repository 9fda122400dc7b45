#include "services/net/NearbyAnnouncer.h"

#include <QNetworkInterface>
#include <QNetworkProxy>

namespace gameverse {
namespace {

QNetworkInterface interfaceWith(const QHostAddress &address)
{
    for (const QNetworkInterface &each : QNetworkInterface::allInterfaces()) {
        if (std::ranges::count(each.addressEntries(), address, &QNetworkAddressEntry::ip) > 0)
            return each;
    }
    return {};
}

} // namespace

NearbyAnnouncer::NearbyAnnouncer()
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&m_repeating, &QTimer::timeout, [this] { announce(); });
}

std::optional<QString> NearbyAnnouncer::start(const QHostAddress &address,
                                              const nearby::Announcement &announcement)
{
    stop();
    const QNetworkInterface link = interfaceWith(address);
    if (!link.flags().testFlag(QNetworkInterface::CanMulticast))
        return tr("The game cannot be announced from %1, so pass its invitation on.")
            .arg(address.toString());
    m_group = nearby::groupFor(address.protocol());
    m_datagram = announcement.toDatagram();
    if (m_socket.bind(address)) {
        m_socket.setMulticastInterface(link);
        m_socket.setSocketOption(QAbstractSocket::MulticastTtlOption, 1);
        if (announce()) {
            m_repeating.start(nearby::betweenAnnouncements);
            return std::nullopt;
        }
    }
    const QString cause = m_socket.errorString();
    stop();
    return tr("The game cannot be announced, so pass its invitation on: %1.").arg(cause);
}

void NearbyAnnouncer::stop()
{
    m_repeating.stop();
    m_socket.close();
}

bool NearbyAnnouncer::announce()
{
    return m_socket.writeDatagram(m_datagram, m_group, nearby::port) == m_datagram.size();
}

} // namespace gameverse
