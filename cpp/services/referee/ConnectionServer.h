// A referee's sockets. It holds each connection to the limits, and drops those that fall silent.
#pragma once

#include "services/referee/AddressLimit.h"
#include "services/referee/Caller.h"
#include "services/referee/RefereeLimits.h"

#include <QPointer>
#include <QTcpServer>
#include <QTimer>
#include <QWebSocketServer>

#include <map>

namespace gameverse {

/// It accepts the TCP connections itself, as Qt would neither count those that have not yet shaken
/// hands, nor tell of the pings that it answers.
class ConnectionServer : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(ConnectionServer)

public:
    /// Whoever shows a token for which the check holds is let in even when it is crowded.
    using TokenCheck = std::function<bool(const QString &token)>;

    ConnectionServer(const Limits &limits, TokenCheck isPlayers, QObject *parent = nullptr);
    ~ConnectionServer() override;

    /// The cause, if it fails.
    std::optional<QString> listen(const QHostAddress &address, quint16 port);
    void stop() { m_listener.close(); }
    quint16 port() const { return m_listener.serverPort(); }

    /// Does nothing for a client that has gone.
    void send(ClientId client, const QString &message);
    /// Nothing more is heard from them.
    void dismissAll(const ProtocolError &reason);

Q_SIGNALS:
    void arrived(const gameverse::Caller &caller);
    void received(gameverse::ClientId client, const QString &message);
    /// Comes from the event loop, never from within a call.
    void departed(gameverse::ClientId client);

private:
    using Time = TokenBucket::Time;

    struct Peer {
        Caller caller;
        QString endpoint;
        QPointer<QTcpSocket> tcp;
        QWebSocket *socket = nullptr; ///< Null until it has shaken hands.
        TokenBucket messages;
        TokenBucket bytes;
        Time lastHeard{};
        bool isDismissed = false;
    };

    void accept();
    void admit();
    Peer *find(ClientId client);
    bool isCrowded(const Caller &caller, int slack) const;
    void count(const Caller &caller, int change);
    void meter(ClientId client);
    void hear(ClientId client, const QString &message);
    void dismiss(Peer &peer, const ProtocolError &reason);
    static void cut(Peer &peer);
    void remove(ClientId client);
    void sweep();

    Limits m_limits;
    TokenCheck m_isPlayers;
    QTcpServer m_listener;
    QWebSocketServer m_upgrader;
    std::map<ClientId, Peer> m_peers;
    QHash<QString, ClientId> m_shakingHands; // By endpoint.
    QHash<QString, int> m_connectionsOf;
    AddressLimit m_work{m_limits.workSeconds};
    ClientId m_lastId = 0;
    QTimer m_sweeping;
};

} // namespace gameverse
