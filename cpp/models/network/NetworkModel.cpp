#include "NetworkModel.h"

#include "HistoryEntry.h"
#include "PartingWords.h"
#include "match/PlayerName.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gameverse {
namespace {

constexpr QLatin1String lastAddressKey("network.last_address");
constexpr QLatin1String lastPortKey("network.last_port");

bool isBeyondFirstScreen(Navigator::Screen screen)
{
    return QList{Navigator::NewGame, Navigator::Lobby, Navigator::Waiting, Navigator::Returning,
                 Navigator::NetworkMatch}
        .contains(screen);
}

} // namespace

NetworkModel::NetworkModel(const Services &services, QObject *parent)
    : QObject(parent)
    , m_services(services)
    , m_newGame(services.preferences, this)
    , m_match(m_session.client(), services.announcer, services.mixer, this)
{
    connect(&client(), &Client::statusChanged, this, &NetworkModel::followConnection);
    connect(&client(), &Client::tableChanged, this, &NetworkModel::followTable);
    connect(&client(), &Client::listed, &m_lobby, &LobbyModel::show);
    connect(&client(), &Client::disconnected, this, [this](const QString &cause) {
        m_lobby.clear();
        if (!m_match.isShowing())
            complain(whyNoGame({.kind = Parting::Kind::Unsent, .cause = cause}, address()));
    });
    connect(&m_session, &NetworkSession::parted, this, &NetworkModel::part);
    connect(&m_session, &NetworkSession::troubled, this, &NetworkModel::warn);
    connect(&m_lobby, &LobbyModel::gamesOpened, this, [this](const QString &news) {
        if (m_services.navigator.current() == Navigator::Lobby)
            m_services.announcer.sayOnce(news);
    });
    connect(&m_match, &NetworkMatch::finished, this, &NetworkModel::record);
    connect(&m_match, &NetworkMatch::left, this, &NetworkModel::leaveMatch);
    connect(&m_match, &NetworkMatch::rematchAsked, this,
            [this] { m_session.setSeatAtStake(true); });
    connect(&services.recorder, &MatchRecorder::saved, this, [this] {
        if (m_match.isRecorded() && !m_match.awaitsRematch() && !m_services.recorder.hasFailed())
            m_session.setSeatAtStake(false);
    });
    connect(&services.navigator, &Navigator::closed, this, &NetworkModel::tidyAfter);
}

void NetworkModel::prepare(const QString &playerName)
{
    m_name = playerName;
    m_typedInvitation = m_services.preferences.value(lastAddressKey);
    Q_EMIT nameChanged();
    Q_EMIT typedInvitationChanged();
}

void NetworkModel::resumeSeat()
{
    if (m_session.seat())
        return;
    if (m_session.findSeat()) {
        show(Navigator::Returning);
        returnToSeat();
    } else if (!m_warning.isEmpty()) {
        m_services.navigator.show({Navigator::Network});
    }
}

void NetworkModel::returnToSeat()
{
    forgetProblem();
    if (const auto cause = m_session.returnToSeat())
        complain(*cause);
}

void NetworkModel::host()
{
    if (!checkName())
        return;
    m_session.stopWaiting();
    m_session.close();
    m_newGame.open(true);
    show(Navigator::NewGame);
}

void NetworkModel::followInvitation(bool watches)
{
    if (client().hasPlace() || !checkName())
        return;
    const auto reading = Invitation::read(m_typedInvitation);
    if (const auto *refusal = std::get_if<Refusal>(&reading)) {
        complain(translated(refusal->reason));
        return;
    }
    const auto &invitation = std::get<Invitation>(reading);
    m_session.connectTo(invitation.address, [this, invitation, watches] {
        m_services.preferences.set(lastAddressKey, invitation.addressText());
        if (invitation.gameId.isEmpty())
            show(Navigator::Lobby);
        else
            enter(invitation.gameId, watches);
    });
    m_services.announcer.sayOnce(activity());
}

void NetworkModel::reconnect()
{
    forgetProblem();
    m_session.connectTo(QUrl(client().address()),
                        [this] { m_services.announcer.say(tr("Connected.")); });
}

void NetworkModel::setUpGame()
{
    forgetProblem();
    m_newGame.open(false);
    m_services.navigator.go(Navigator::NewGame);
}

void NetworkModel::create()
{
    if (client().hasPlace())
        return;
    forgetProblem();
    const auto ask = [this] {
        m_newGame.remember();
        m_session.create(m_newGame.offer(), player());
        Q_EMIT changed();
    };
    if (m_newGame.hosts()) {
        if (const std::optional<QUrl> address = startHosting())
            m_session.connectTo(*address, ask);
    } else if (isOnline()) {
        ask();
    } else {
        m_session.connectTo(QUrl(client().address()), ask);
    }
}

std::optional<QUrl> NetworkModel::startHosting()
{
    const std::optional<quint16> port = m_newGame.hostPort();
    if (!port) {
        complain(tr("A port is a number up to 65535. Leave it empty for any that is free."));
        return std::nullopt;
    }
    // With the same port as last time, an address that the other player has kept still holds.
    const quint16 lastPort = m_services.preferences.value(lastPortKey).toUShort();
    auto hosted = m_session.host(m_newGame.hostAddress(), *port != 0 ? *port : lastPort);
    if (std::holds_alternative<QString>(hosted) && *port == 0)
        hosted = m_session.host(m_newGame.hostAddress(), 0);
    if (const auto *cause = std::get_if<QString>(&hosted)) {
        complain(*cause);
        return std::nullopt;
    }
    const QUrl address = std::get<QUrl>(hosted);
    m_services.preferences.set(lastPortKey, QString::number(address.port()));
    return address;
}

void NetworkModel::enterRow(int row)
{
    const protocol::Listing *game = m_lobby.gameAt(row);
    if (game == nullptr)
        return;
    const std::variant<Match, Refusal> known = game->setup.newMatch(0);
    if (const auto *refusal = std::get_if<Refusal>(&known))
        complain(tr("This version cannot play that game. %1").arg(translated(refusal->reason)));
    else
        enter(game->id, game->state != Table::State::Waiting);
}

QString NetworkModel::enterId(const QString &text, bool watches)
{
    const auto id = Invitation::readGameId(text);
    if (const auto *refusal = std::get_if<Refusal>(&id))
        return translated(refusal->reason);
    enter(std::get<QString>(id), watches);
    return {};
}

void NetworkModel::enter(const QString &gameId, bool watches)
{
    if (client().hasPlace() || !isOnline())
        return;
    if (watches)
        m_session.client().watch(gameId);
    else
        m_session.join(gameId, player());
    Q_EMIT changed();
}

void NetworkModel::copyInvitation()
{
    QGuiApplication::clipboard()->setText(invitation());
    m_hasCopied = true;
    Q_EMIT changed();
    m_services.announcer.say(tr("The invitation is copied."));
}

void NetworkModel::followConnection()
{
    Q_EMIT changed();
    if (m_services.navigator.current() == Navigator::Waiting && client().hasPlace())
        m_services.announcer.say(isOnline() ? tr("The connection is back.") : activity());
}

void NetworkModel::followTable()
{
    m_lobby.clear(); // It is not kept up to date at a table.
    const RemoteTable &table = *client().table();
    if (table.is(Table::State::Waiting)) {
        m_hasCopied = m_hasCopied && table.news().id == gameId();
        m_waitingAt = table.news();
        show(Navigator::Waiting);
        return;
    }
    m_match.refresh();
    if (m_match.isShowing())
        show(Navigator::NetworkMatch);
}

void NetworkModel::part(const Parting &parting, bool wasSeated)
{
    const Navigator::Screen screen = m_services.navigator.current();
    const bool hasLeft =
        parting.kind == Parting::Kind::Farewell && parting.farewell == protocol::Farewell::Left;
    isOnline() ? m_session.client().browse() : m_lobby.clear();
    if (m_match.isShowing() && hasLeft) {
        backToLobby();
    } else if (m_match.isShowing()) {
        m_match.cutShort(whyNoResult(parting, wasSeated));
    } else if (screen == Navigator::Returning) {
        m_services.navigator.go(Navigator::Network);
        complain(whyNoResult(parting, wasSeated));
    } else if (screen == Navigator::Waiting) {
        show(Navigator::Lobby);
        if (hasLeft)
            m_services.announcer.say(tr("The game is cancelled."));
        else
            complain(whyNoGame(parting, address()));
    } else if (!hasLeft && (screen == Navigator::Network || isBeyondFirstScreen(screen))) {
        if (screen == Navigator::Network)
            m_session.close();
        complain(whyNoGame(parting, address()));
    }
}

void NetworkModel::record(int number, qint64 durationMs)
{
    const KeptSeat &seat = *m_session.seat();
    StoredMatch entry = historyEntryOf(m_match.plan(), m_match.match());
    entry.uid = QStringLiteral("%1-%2").arg(seat.uid, QString::number(number));
    entry.durationMs = durationMs;
    m_services.recorder.add(seat.owner, entry);
}

void NetworkModel::leaveMatch(const QString &news)
{
    m_partingNews = news;
    if (isHosting() && m_match.isResultUnseen())
        m_session.awaitLateGuest();
    if (client().hasPlace())
        m_session.client().leave();
    else
        backToLobby();
}

void NetworkModel::backToLobby()
{
    m_match.close();
    show(Navigator::Lobby);
    m_services.announcer.say(std::exchange(m_partingNews, {}));
}

void NetworkModel::show(Navigator::Screen screen)
{
    if (m_services.navigator.current() == screen) {
        Q_EMIT changed();
        return;
    }
    forgetProblem();
    m_services.navigator.show({Navigator::Network, screen});
}

void NetworkModel::tidyAfter(Navigator::Screen closed)
{
    const bool wasOurs = closed == Navigator::Network || isBeyondFirstScreen(closed);
    if (!wasOurs || isBeyondFirstScreen(m_services.navigator.current()))
        return;
    m_match.close();
    if (client().hasPlace()) {
        const QSignalBlocker quiet(m_session);
        m_session.stopWaiting();
    }
    m_session.close();
    m_lobby.clear();
    m_warning.clear();
    forgetProblem();
}

bool NetworkModel::checkName()
{
    forgetProblem();
    const auto refusal = checkPlayerName(player().name.toStdString());
    if (refusal)
        complain(translated(refusal->reason));
    return !refusal;
}

void NetworkModel::complain(const QString &problem)
{
    m_problem = problem;
    Q_EMIT changed();
    m_services.mixer.play(Cue::Error);
    m_services.announcer.say(problem);
}

void NetworkModel::warn(const QString &warning)
{
    complain(warning);
    m_warning = std::exchange(m_problem, {});
}

void NetworkModel::forgetProblem()
{
    m_problem.clear();
    Q_EMIT changed();
}

NetworkSession::Player NetworkModel::player() const
{
    return {m_name.trimmed(), m_services.profiles.active()};
}

QString NetworkModel::activity() const
{
    if (client().status() == Client::Status::Connecting)
        return tr("Connecting to %1…").arg(address());
    if (client().status() == Client::Status::Reconnecting)
        return tr("There is no connection to %1. Trying again…").arg(address());
    return client().hasPlace() && !client().isInTouch() ? tr("Waiting for the referee…")
                                                        : QString();
}

QString NetworkModel::address() const
{
    const auto &seat = m_session.seat();
    return Invitation{seat ? seat->address : client().address()}.addressText();
}

QString NetworkModel::spelledGameId() const
{
    return m_services.announcer.diction().spelled(gameId());
}

} // namespace gameverse
