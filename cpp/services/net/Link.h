// One attempt at a WebSocket connection to a referee. It notices when the other end falls silent.
#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QUrl>

class QWebSocket;

namespace gameverse {

/// There is no socket until open() is called, and no signal after close().
class Link : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(Link)

public:
    explicit Link(QObject *parent = nullptr);
    ~Link() override { close(); }

    /// A player's token gets it past a referee's limits on connections.
    void open(const QUrl &address, const QString &token = {});
    void close();
    void send(const QString &message);

Q_SIGNALS:
    void received(const QString &message);
    void broken(const QString &cause);

private:
    void checkPulse();
    void hear(const QString &message);
    QString causeOfEnd() const;
    void breakOff(const QString &cause);

    QWebSocket *m_socket = nullptr;
    QElapsedTimer m_quiet;
    QTimer m_pulse;
    int m_heardThisPulse = 0;
    bool m_hasHeard = false;
};

} // namespace gameverse
