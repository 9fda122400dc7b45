// This window's connection, its seat, and the referee that it runs if it is the host.
#pragma once

#include "Client.h"
#include "Invitation.h"
#include "RefereeThread.h"
#include "SeatFolder.h"

namespace gameverse {

/// A seat is in the folder before it is asked for, and for as long as a result may be waiting.
class NetworkSession : public QObject {
    Q_OBJECT

public:
    struct Player {
        QString name;
        std::optional<Profile> profile;
    };

    explicit NetworkSession(QObject *parent = nullptr);

    void keepSeatsBeside(const QString &dataFile) { m_folder.placeBeside(dataFile); }
    Client &client() { return m_client; }
    const Client &client() const { return m_client; }
    /// For tests, which bring their own clocks and limits.
    RefereeOptions &hostOptions() { return m_hostOptions; }
    bool isHosting() const { return m_referee.isRunning(); }
    const std::optional<KeptSeat> &seat() const { return m_seat; }

    /// Starts a referee and connects to it. The cause, if it cannot.
    [[nodiscard]] std::optional<QString> host(const QHostAddress &address, quint16 port);
    /// Goes on once it is connected, unless a seat that was given up there turns out to be alive.
    void connectTo(const QUrl &address, std::function<void()> goOn);
    void create(GameOffer offer, const Player &player);
    void join(const QString &gameId, const Player &player);

    /// Looks for a seat that the program held when it last ended.
    bool findSeat();
    /// The cause, if it is a hosted one whose referee cannot start.
    [[nodiscard]] std::optional<QString> returnToSeat();
    /// Its result is in the history, or a rematch has been asked for.
    void setSeatAtStake(bool isAtStake);
    void stopWaiting();
    /// Closes every socket. A seat that is at stake stays in the folder.
    void close();

Q_SIGNALS:
    void parted(const gameverse::Parting &parting, bool wasSeated);
    void troubled(const QString &problem);

private:
    QString newSeat(const Player &player);
    void open(const QUrl &address);
    void settleSeat(const Parting &parting);
    void reportFolder();

    RefereeOptions m_hostOptions;
    RefereeThread m_referee;
    Client m_client;
    SeatFolder m_folder;
    std::optional<KeptSeat> m_seat;
    std::function<void()> m_goOn;
};

} // namespace gameverse
