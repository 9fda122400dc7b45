// Passes TCP connections on to a port on loopback, and cuts them.
#pragma once

#include "core/Random.h"

#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

namespace gameverse::testing {

class CuttingRelay {
public:
    /// Each connection is cut after a random number of bytes below the bound, in mid-message if
    /// that is where it falls.
    CuttingRelay(quint16 target, std::uint64_t seed, int bound) : m_random(seed)
    {
        m_listener.setProxy(QNetworkProxy::NoProxy);
        m_listener.setListenBacklogSize(1024);
        m_listener.listen(QHostAddress::LocalHost);
        QObject::connect(&m_listener, &QTcpServer::newConnection, [this, target, bound] {
            while (QTcpSocket *near = m_listener.nextPendingConnection()) {
                auto *far = new QTcpSocket(near);
                far->setProxy(QNetworkProxy::NoProxy);
                const auto budget = std::make_shared<qint64>(m_random.below(bound));
                pass(near, far, near, budget);
                pass(far, near, near, budget);
                far->connectToHost(QHostAddress::LocalHost, target);
            }
        });
    }

    quint16 port() const { return m_listener.serverPort(); }
    int cuts() const { return m_cuts; }

private:
    void pass(QTcpSocket *from, QTcpSocket *to, QObject *owner,
              const std::shared_ptr<qint64> &budget)
    {
        QObject::connect(from, &QTcpSocket::readyRead, owner, [=, this] {
            if (*budget < 0 || !to->isOpen())
                return;
            const QByteArray bytes = from->readAll();
            to->write(bytes.left(*budget));
            if (to->state() == QAbstractSocket::ConnectedState)
                to->flush();
            *budget -= bytes.size();
            if (*budget < 0) {
                ++m_cuts;
                owner->deleteLater();
            }
        });
        QObject::connect(from, &QTcpSocket::errorOccurred, owner, &QObject::deleteLater);
    }

    Random m_random;
    int m_cuts = 0;
    QTcpServer m_listener;
};

} // namespace gameverse::testing
