#include "services/referee/ConnectionServer.h"

#include "services/net/Protocol.h"

#include <QNetworkProxy>
#include <QNetworkRequest>
#include <QTcpSocket>
#include <QWebSocket>

namespace gameverse {
namespace {

using namespace std::chrono_literals;
using enum ProtocolError::Code;

/// So many connections past a limit get to show a token, or to hear why they are refused.
constexpr int courtesySlack = 32;
/// In seconds. Anything longer is the computer's doing, and not a request's.
constexpr double longestWork = 0.2;
constexpr int socketBuffer = 64 << 10;

TokenBucket::Time now()
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

QHostAddress unmapped(const QHostAddress &address)
{
    bool isIPv4 = false;
    const quint32 ipv4 = address.toIPv4Address(&isIPv4);
    return isIPv4 ? QHostAddress(ipv4) : address;
}

QString networkOf(const QHostAddress &address)
{
    if (address.protocol() == QAbstractSocket::IPv4Protocol)
        return address.toString();
    Q_IPV6ADDR bytes = address.toIPv6Address();
    std::ranges::fill(std::span(bytes.c).subspan(8), 0);
    return QHostAddress(bytes).toString();
}

template <class Socket>
QString endpointOf(const Socket &socket)
{
    return QStringLiteral("%1 %2 %3")
        .arg(socket.localAddress().toString(), socket.peerAddress().toString())
        .arg(socket.peerPort());
}

} // namespace

ConnectionServer::ConnectionServer(const Limits &limits, TokenCheck isPlayers, QObject *parent)
    : QObject(parent)
    , m_limits(limits)
    , m_isPlayers(std::move(isPlayers))
    , m_upgrader("GameVerseArena", QWebSocketServer::NonSecureMode)
{
    m_listener.setProxy(QNetworkProxy::NoProxy);
    m_listener.setListenBacklogSize(1024);
    connect(&m_listener, &QTcpServer::newConnection, this, &ConnectionServer::accept);
    connect(&m_upgrader, &QWebSocketServer::newConnection, this, &ConnectionServer::admit);
    connect(&m_sweeping, &QTimer::timeout, this, &ConnectionServer::sweep);
    m_sweeping.start(1s);
}

ConnectionServer::~ConnectionServer()
{
    // The WebSockets go first, and say goodbye through the sockets beneath them.
    for (auto &[id, peer] : m_peers)
        delete peer.socket;
}

std::optional<QString> ConnectionServer::listen(const QHostAddress &address, quint16 port)
{
    if (m_listener.listen(address, port))
        return std::nullopt;
    return m_listener.errorString();
}

void ConnectionServer::accept()
{
    while (QTcpSocket *tcp = m_listener.nextPendingConnection()) {
        const QHostAddress address = unmapped(tcp->peerAddress());
        const Caller caller{++m_lastId, networkOf(address), address.isLoopback()};
        if (isCrowded(caller, courtesySlack)) {
            tcp->abort();
            tcp->deleteLater();
            continue;
        }
        const ClientId id = caller.id;
        m_peers.emplace(id,
                        Peer{caller, endpointOf(*tcp), tcp, nullptr, TokenBucket(m_limits.messages),
                             TokenBucket(m_limits.bytes), now()});
        m_shakingHands.insert(endpointOf(*tcp), id);
        count(caller, 1);

        tcp->setReadBufferSize(socketBuffer);
        tcp->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, socketBuffer);
        tcp->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(tcp, &QTcpSocket::readyRead, this, [this, id] { meter(id); });
        connect(
            tcp, &QTcpSocket::disconnected, this, [this, id] { remove(id); }, Qt::QueuedConnection);
        m_upgrader.handleConnection(tcp);
    }
}

void ConnectionServer::admit()
{
    QWebSocket *socket = m_upgrader.nextPendingConnection();
    Peer *peer = find(m_shakingHands.take(endpointOf(*socket)));
    if (peer == nullptr) {
        socket->deleteLater();
        return;
    }
    peer->socket = socket;
    socket->setParent(this);
    socket->setMaxAllowedIncomingFrameSize(static_cast<quint64>(m_limits.messageBytes));
    socket->setMaxAllowedIncomingMessageSize(static_cast<quint64>(m_limits.messageBytes));

    // Only a proxy on this computer is believed about whom it speaks for.
    const QHostAddress proxied(QString::fromLatin1(socket->request().rawHeader("X-Real-IP")));
    const ClientId id = peer->caller.id;
    if (peer->caller.isLocal && !proxied.isNull()) {
        peer->caller = {id, networkOf(unmapped(proxied))};
        count(peer->caller, 1);
    }
    const QByteArray token = socket->request().rawHeader(protocol::tokenHeader);
    if (isCrowded(peer->caller, 1) && !m_isPlayers(QString::fromLatin1(token))) {
        dismiss(*peer, {TooManyConnections});
        return;
    }
    connect(socket, &QWebSocket::textMessageReceived, this,
            [this, id](const QString &message) { hear(id, message); });
    connect(socket, &QWebSocket::binaryMessageReceived, this, [this, id] { hear(id, {}); });
    Q_EMIT arrived(peer->caller);
}

ConnectionServer::Peer *ConnectionServer::find(ClientId client)
{
    const auto found = m_peers.find(client);
    const bool isLive =
        found != m_peers.end() && !found->second.isDismissed && !found->second.tcp.isNull();
    return isLive ? &found->second : nullptr;
}

bool ConnectionServer::isCrowded(const Caller &caller, int slack) const
{
    return std::ssize(m_peers) >= m_limits.connections + slack
        || (!caller.isLocal
            && m_connectionsOf.value(caller.address) >= m_limits.connectionsOfAnAddress + slack);
}

void ConnectionServer::count(const Caller &caller, int change)
{
    if (caller.isLocal)
        return;
    m_connectionsOf[caller.address] += change;
    if (m_connectionsOf[caller.address] == 0)
        m_connectionsOf.remove(caller.address);
}

void ConnectionServer::meter(ClientId client)
{
    Peer *peer = find(client);
    if (peer == nullptr || peer->socket == nullptr)
        return;
    peer->lastHeard = now();
    if (peer->tcp->bytesToWrite() > m_limits.unsentBytes)
        cut(*peer);
    else if (!peer->bytes.spend(static_cast<double>(peer->tcp->bytesAvailable()), now()))
        dismiss(*peer, {TooFast});
}

void ConnectionServer::hear(ClientId client, const QString &message)
{
    Peer *peer = find(client);
    if (peer == nullptr)
        return;
    // Some requests cost a thousand times as much as others, such as all of a large board's moves.
    TokenBucket &work = m_work.of(peer->caller.address);
    const Time start = now();
    if (!peer->messages.spend(1, start) || !work.has(0, start)) {
        dismiss(*peer, {TooFast});
        return;
    }
    Q_EMIT received(client, message);
    if (!peer->caller.isLocal)
        work.charge(std::min(std::chrono::duration<double>(now() - start).count(), longestWork),
                    now());
}

void ConnectionServer::send(ClientId client, const QString &message)
{
    Peer *peer = find(client);
    if (peer == nullptr || peer->socket == nullptr || !peer->socket->isValid())
        return;
    peer->socket->sendTextMessage(message);
    peer->tcp->flush();
    if (peer->tcp->bytesToWrite() > m_limits.unsentBytes)
        cut(*peer);
}

void ConnectionServer::dismissAll(const ProtocolError &reason)
{
    for (auto &[id, peer] : m_peers) {
        if (find(id) != nullptr && peer.socket != nullptr)
            dismiss(peer, reason);
    }
}

void ConnectionServer::dismiss(Peer &peer, const ProtocolError &reason)
{
    send(peer.caller.id, protocol::errorMessage(reason));
    peer.socket->close(QWebSocketProtocol::CloseCodePolicyViolated);
    cut(peer);
}

void ConnectionServer::cut(Peer &peer)
{
    peer.isDismissed = true;
    if (!peer.tcp.isNull())
        peer.tcp->abort();
}

void ConnectionServer::remove(ClientId client)
{
    auto node = m_peers.extract(client);
    if (node.empty())
        return;
    const Peer &peer = node.mapped();
    if (m_shakingHands.value(peer.endpoint) == client)
        m_shakingHands.remove(peer.endpoint);
    count(peer.caller, -1);
    if (!peer.tcp.isNull())
        peer.tcp->deleteLater();
    if (peer.socket != nullptr) {
        peer.socket->deleteLater();
        Q_EMIT departed(client);
    }
}

void ConnectionServer::sweep()
{
    std::vector<ClientId> gone;
    for (auto &[id, peer] : m_peers) {
        const Time quiet = now() - peer.lastHeard;
        const Time patience =
            peer.socket == nullptr ? m_limits.handshake : protocol::quietBeforeDrop;
        if (find(id) == nullptr || quiet >= patience) {
            cut(peer);
            gone.push_back(id);
        } else if (quiet >= protocol::quietBeforePing && peer.socket != nullptr) {
            peer.socket->ping();
        }
    }
    for (const ClientId id : gone)
        remove(id);
    m_work.dropWhole(now());
    // Qt stops accepting when the process runs out of descriptors.
    if (m_listener.isListening())
        m_listener.resumeAccepting();
}

} // namespace gameverse
