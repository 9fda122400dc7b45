#include "services/net/NearbyFinder.h"

#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>

namespace gameverse {
namespace {

using namespace std::chrono_literals;

NearbyList::Time now()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

} // namespace

NearbyFinder::NearbyFinder(QObject *parent) : QObject(parent)
{
    m_listeners[0].group = nearby::groupFor(QAbstractSocket::IPv4Protocol);
    m_listeners[1].group = nearby::groupFor(QAbstractSocket::IPv6Protocol);
    for (Listener &listener : m_listeners) {
        listener.socket.setProxy(QNetworkProxy::NoProxy);
        connect(&listener.socket, &QUdpSocket::readyRead, this,
                [this, &listener] { read(listener); });
    }
    // However fast the datagrams come, the list changes only at this pace.
    connect(&m_showing, &QTimer::timeout, this, [this] {
        m_heardFrom.clear();
        if (m_list.advance(now()))
            Q_EMIT changed();
    });
    // A cable may be plugged in while the player waits.
    connect(&m_joining, &QTimer::timeout, this, &NearbyFinder::joinNetworks);
}

void NearbyFinder::start()
{
    m_showing.start(250ms);
    m_joining.start(3s);
    joinNetworks();
}

void NearbyFinder::stop()
{
    m_showing.stop();
    m_joining.stop();
    for (Listener &listener : m_listeners) {
        listener.socket.close();
        listener.joined.clear();
    }
    m_list = {};
}

void NearbyFinder::joinNetworks()
{
    QList<QNetworkInterface> links = QNetworkInterface::allInterfaces();
    links.removeIf([](const QNetworkInterface &link) {
        return !link.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::CanMulticast)
            || link.flags().testFlag(QNetworkInterface::IsLoopBack);
    });
    QString problem = tr("This computer is on no local network.");
    bool hears = false;
    for (Listener &listener : m_listeners) {
        const bool isIPv6 = listener.group.protocol() == QAbstractSocket::IPv6Protocol;
        for (const QNetworkInterface &link : std::as_const(links)) {
            if (listener.socket.state() != QAbstractSocket::BoundState
                && !listener.socket.bind(isIPv6 ? QHostAddress::AnyIPv6 : QHostAddress::AnyIPv4,
                                         nearby::port,
                                         QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint))
                problem = tr("Nearby games cannot be listened for: %1.")
                              .arg(listener.socket.errorString());
            else if (listener.joined.contains(link.index())
                     || listener.socket.joinMulticastGroup(listener.group, link)) {
                listener.joined << link.index();
                hears = true;
            }
        }
    }
    if (hears)
        problem.clear();
    if (std::exchange(m_problem, problem) != problem)
        Q_EMIT changed();
}

// Counted by sender, so that one host's flood hides nobody else's game.
bool NearbyFinder::mayRead(const QHostAddress &sender)
{
    constexpr int mostSenders = 64;
    constexpr int mostOfASender = 8;
    return (m_heardFrom.size() < mostSenders || m_heardFrom.contains(sender))
        && ++m_heardFrom[sender] <= mostOfASender;
}

void NearbyFinder::read(Listener &listener)
{
    // What is left brings another call, so that a flood cannot hold the window up.
    for (int count = 0; count < 64 && listener.socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram datagram =
            listener.socket.receiveDatagram(nearby::largestDatagram + 1);
        QHostAddress destination = datagram.destinationAddress();
        destination.setScopeId({});
        // One that is sent straight to this computer may have come from anywhere.
        if (destination == listener.group && mayRead(datagram.senderAddress()))
            m_list.hear(datagram.data(), datagram.senderAddress(), now());
    }
}

} // namespace gameverse
