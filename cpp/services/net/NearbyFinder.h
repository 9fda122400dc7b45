// Listens on each local network for the games that hosts announce. It sends nothing.
#pragma once

#include "services/net/NearbyList.h"

#include <QTimer>
#include <QUdpSocket>

namespace gameverse {

class NearbyFinder : public QObject {
    Q_OBJECT

public:
    explicit NearbyFinder(QObject *parent = nullptr);

    /// There is no socket before this, or after stop().
    void start();
    void stop();
    const QList<NearbyGame> &games() const { return m_list.games(); }
    /// Why nothing can be heard, if that is so.
    const QString &problem() const { return m_problem; }

Q_SIGNALS:
    void changed();

private:
    /// For one of IPv4 and IPv6.
    struct Listener {
        QHostAddress group;
        QUdpSocket socket;
        QSet<int> joined; ///< The interfaces' indexes.
    };

    void joinNetworks();
    bool mayRead(const QHostAddress &sender);
    void read(Listener &listener);

    std::array<Listener, 2> m_listeners;
    NearbyList m_list;
    QHash<QHostAddress, int> m_heardFrom; // Since the list was last shown.
    QString m_problem;
    QTimer m_showing;
    QTimer m_joining;
};

} // namespace gameverse
