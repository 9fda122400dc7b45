#include "services/net/Link.h"

#include "services/net/Protocol.h"

#include <QNetworkProxy>
#include <QPointer>
#include <QWebSocket>

namespace gameverse {
namespace {

using namespace std::chrono_literals;

constexpr qint64 largestMessage = 256 << 10;
constexpr int mostMessagesInASecond = 1000;

} // namespace

Link::Link(QObject *parent) : QObject(parent)
{
    m_pulse.setInterval(1s);
    connect(&m_pulse, &QTimer::timeout, this, &Link::checkPulse);
}

void Link::open(const QUrl &address, const QString &token)
{
    close();
    m_socket = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
    m_socket->setMaxAllowedIncomingFrameSize(largestMessage);
    m_socket->setMaxAllowedIncomingMessageSize(largestMessage);
    m_socket->setReadBufferSize(2 * largestMessage);
    // A plain address is most often a neighbour's, which a web proxy could not reach.
    if (address.scheme() == "ws")
        m_socket->setProxy(QNetworkProxy::NoProxy);

    connect(m_socket, &QWebSocket::textMessageReceived, this, &Link::hear);
    connect(m_socket, &QWebSocket::pong, this, [this] { m_quiet.start(); });
    const auto end = [this, socket = QPointer(m_socket)] {
        if (!socket.isNull() && socket == m_socket)
            breakOff(causeOfEnd());
    };
    // Queued, because the socket's error is set only after it has changed its state.
    connect(m_socket, &QWebSocket::disconnected, this, end, Qt::QueuedConnection);
    // After refusing a message, a newer Qt only begins to close, and waits for the other end.
    connect(m_socket, &QWebSocket::aboutToClose, this, end, Qt::QueuedConnection);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(m_socket, &QWebSocket::errorOccurred, this, end, Qt::QueuedConnection);
#else
    connect(m_socket, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), this, end,
            Qt::QueuedConnection);
#endif
    m_heardThisPulse = 0;
    m_hasHeard = false;
    m_quiet.start();
    m_pulse.start();
    QNetworkRequest request(address);
    if (protocol::isToken(token))
        request.setRawHeader(protocol::tokenHeader, token.toLatin1());
    m_socket->open(request);
}

void Link::close()
{
    m_pulse.stop();
    if (QWebSocket *socket = std::exchange(m_socket, nullptr)) {
        socket->disconnect(this);
        if (socket->isValid())
            socket->close();
        socket->deleteLater();
    }
}

void Link::send(const QString &message)
{
    if (m_socket == nullptr)
        return;
    m_socket->sendTextMessage(message);
    m_socket->flush();
}

void Link::checkPulse()
{
    m_heardThisPulse = 0;
    const std::chrono::milliseconds quiet(m_quiet.elapsed());
    if (quiet >= protocol::quietBeforeDrop || m_socket->bytesToWrite() > largestMessage)
        breakOff(tr("There was no answer"));
    else if (quiet >= protocol::quietBeforePing && m_socket->isValid())
        m_socket->ping();
}

void Link::hear(const QString &message)
{
    m_quiet.start();
    m_hasHeard = true;
    if (++m_heardThisPulse > mostMessagesInASecond)
        breakOff(tr("Messages came too fast"));
    else
        Q_EMIT received(message);
}

QString Link::causeOfEnd() const
{
    if (m_socket->closeCode() == QWebSocketProtocol::CloseCodeTooMuchData)
        return tr("A message was too large");
    switch (m_socket->error()) {
    case QAbstractSocket::ConnectionRefusedError:
        return tr("Nothing is listening there");
    case QAbstractSocket::HostNotFoundError:
        return tr("No computer has that name");
    case QAbstractSocket::RemoteHostClosedError:
        return tr("The connection was closed");
    case QAbstractSocket::UnknownSocketError:
        return m_hasHeard ? tr("The connection was closed") : tr("What answered is not a referee");
    default:
        return m_socket->errorString();
    }
}

void Link::breakOff(const QString &cause)
{
    close();
    Q_EMIT broken(cause);
}

} // namespace gameverse
