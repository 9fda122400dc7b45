#include "features/online/OnlineConnection.h"

#include <QUuid>

namespace gameverse {

OnlineConnection::OnlineConnection(QObject *parent) : QObject(parent)
{
    m_hostOptions.hostKey = protocol::newToken();
    m_hostOptions.limits.connections = 64;
    connect(&m_referee, &RefereeThread::failed, this, &OnlineConnection::troubled);
    m_lingering.setSingleShot(true);
    connect(&m_lingering, &QTimer::timeout, &m_referee, &RefereeThread::stop);
    connect(&m_client, &Client::departed, this, &OnlineConnection::settleSeat);
    connect(&m_client, &Client::statusChanged, this, [this] {
        if (m_client.status() == Client::Status::Online && !m_client.hasPlace() && m_goOn)
            std::exchange(m_goOn, {})();
    });
    connect(&m_client, &Client::matchChanged, this, [this] {
        if (!m_client.remoteMatch()->is(OnlineMatch::State::Finished))
            m_goOn = {};
        if (m_seat && std::exchange(m_seat->isGivenUp, false))
            setSeatAtStake(true);
    });
}

std::variant<QUrl, QString> OnlineConnection::host(const QHostAddress &address, quint16 port)
{
    m_lingering.stop();
    m_hostOptions.address = address;
    m_hostOptions.port = port;
    m_hostOptions.databasePath = m_folder.refereePath();
    const std::variant<quint16, QString> started = m_referee.start(m_hostOptions);
    if (const auto *cause = std::get_if<QString>(&started))
        return *cause;
    return Invitation::addressOf(address, std::get<quint16>(started));
}

void OnlineConnection::connectTo(const QUrl &address, std::function<void()> goOn)
{
    open(address);
    m_goOn = std::move(goOn);
    m_folder.take([&](const KeptSeat &seat) { return seat.isGivenUp && seat.address == address; });
    m_seat = m_folder.held();
    if (m_seat)
        m_client.resume(m_seat->token, false);
}

void OnlineConnection::open(const QUrl &address)
{
    m_goOn = {};
    m_client.open(address);
}

void OnlineConnection::create(GameOffer offer, const Player &player, bool isAnnounced)
{
    if (isHosting())
        offer.hostKey = m_hostOptions.hostKey;
    m_client.create(offer, player.name, newSeat(player, isAnnounced));
}

QString OnlineConnection::newSeat(const Player &player, bool isAnnounced)
{
    m_seat = {.uid = QUuid::createUuid().toString(QUuid::WithoutBraces),
              .address = m_client.address(),
              .token = protocol::newToken(),
              .isHosted = isHosting(),
              .owner = player.profile,
              .isAnnounced = isAnnounced};
    setSeatAtStake(true);
    return m_seat->token;
}

bool OnlineConnection::findSeat()
{
    m_folder.take([](const KeptSeat &seat) { return !seat.isGivenUp; });
    m_seat = m_folder.held();
    reportFolder();
    return m_seat.has_value();
}

std::optional<QString> OnlineConnection::returnToSeat()
{
    const QUrl address = m_seat->address;
    if (m_seat->isHosted && !isHosting()) {
        const auto hosted =
            host(QHostAddress(address.host()), static_cast<quint16>(address.port()));
        if (const auto *cause = std::get_if<QString>(&hosted))
            return *cause;
    }
    open(address);
    m_client.resume(m_seat->token);
    return std::nullopt;
}

void OnlineConnection::setSeatAtStake(bool isAtStake)
{
    if (m_seat && isAtStake)
        m_folder.keep(*m_seat);
    else
        m_folder.forget();
    reportFolder();
}

void OnlineConnection::stopWaiting()
{
    if (m_client.hasPlace())
        m_client.stopWaiting();
    else if (m_seat)
        settleSeat({.kind = Departure::Kind::Unreachable, .mayBeThereStill = true});
}

void OnlineConnection::awaitLateGuest()
{
    m_lateGuestDue.setRemainingTime(2 * OnlineMatch::usualGrace);
}

void OnlineConnection::settleSeat(const Departure &departure)
{
    const std::optional<KeptSeat> seat = std::exchange(m_seat, std::nullopt);
    if (!seat || !isSeatAtStake() || !departure.mayBeThereStill) {
        m_folder.forget();
    } else if (!seat->isGivenUp) {
        KeptSeat givenUp = *seat;
        givenUp.isGivenUp = true;
        m_folder.keep(givenUp);
    }
    m_folder.release();

    const std::function<void()> goOn = std::exchange(m_goOn, {});
    const bool goesOn = goOn && m_client.status() == Client::Status::Online;
    // That an old seat is gone is no news.
    if (!goesOn || departure.kind != Departure::Kind::Refused)
        Q_EMIT departed(departure, seat.has_value());
    if (goesOn)
        goOn();
}

void OnlineConnection::close()
{
    m_goOn = {};
    m_client.close();
    if (m_lateGuestDue.hasExpired())
        m_referee.stop();
    else
        m_lingering.start(static_cast<int>(m_lateGuestDue.remainingTime()));
    m_seat.reset();
    m_folder.release();
}

void OnlineConnection::reportFolder()
{
    if (const QString problem = m_folder.takeProblem(); !problem.isEmpty())
        Q_EMIT troubled(problem);
}

} // namespace gameverse
