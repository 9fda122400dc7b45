// This window's connection, its seat, and the referee that it runs if it is the host.
#pragma once

#include "services/net/Client.h"
#include "services/net/Invitation.h"
#include "services/referee/RefereeThread.h"
#include "services/storage/SeatFolder.h"

#include <QDeadlineTimer>

namespace gameverse {

/// A seat is in the folder before it is asked for, and for as long as a result may be waiting.
class OnlineConnection : public QObject {
    Q_OBJECT

public:
    struct Player {
        QString name;
        std::optional<Profile> profile;
    };

    explicit OnlineConnection(QObject *parent = nullptr);

    void keepSeatsBeside(const QString &dataFile) { m_folder.placeBeside(dataFile); }
    Client &client() { return m_client; }
    const Client &client() const { return m_client; }
    /// For tests, which bring their own clocks and limits.
    RefereeOptions &hostOptions() { return m_hostOptions; }
    bool isHosting() const { return m_referee.isRunning() && !m_lingering.isActive(); }
    const std::optional<KeptSeat> &seat() const { return m_seat; }

    /// Starts a referee. Its address, or why it cannot.
    std::variant<QUrl, QString> host(const QHostAddress &address, quint16 port);
    /// Goes on once it is connected, and has fetched any result of a seat that was given up there.
    void connectTo(const QUrl &address, std::function<void()> goOn);
    void create(GameOffer offer, const Player &player, bool isAnnounced);
    /// Keeps a seat that is about to be asked for, and gives its token.
    QString newSeat(const Player &player, bool isAnnounced = false);

    /// Looks for a seat that the program held when it last ended.
    bool findSeat();
    /// The cause, if it is a hosted one whose referee cannot start.
    [[nodiscard]] std::optional<QString> returnToSeat();
    /// Its result is in the history, or a rematch has been asked for.
    void setSeatAtStake(bool isAtStake);
    bool isSeatAtStake() const { return m_folder.held().has_value(); }
    void stopWaiting();
    /// Has the referee outstay close() for as long as an absent player may be trying to reach it.
    void awaitLateGuest();
    /// Ends the connection, and the hosting. A seat that is at stake stays in the folder.
    void close();

Q_SIGNALS:
    void departed(const gameverse::Departure &departure, bool wasSeated);
    void troubled(const QString &problem);

private:
    void open(const QUrl &address);
    void settleSeat(const Departure &departure);
    void reportFolder();

    RefereeOptions m_hostOptions;
    RefereeThread m_referee;
    Client m_client;
    SeatFolder m_folder;
    std::optional<KeptSeat> m_seat;
    std::function<void()> m_goOn;
    QDeadlineTimer m_lateGuestDue;
    QTimer m_lingering;
};

} // namespace gameverse
