#include "features/online/OnlinePlay.h"

#include "features/online/LeaveWords.h"
#include "features/online/OnlineScreen.h"
#include "match/PlayerName.h"
#include "shell/navigation/Navigator.h"

#include <QClipboard>
#include <QGuiApplication>

namespace gameverse {
namespace {

constexpr QLatin1String lastAddressKey("network.last_address");
constexpr QLatin1String lastPortKey("network.last_port");

constexpr QLatin1String networkScreen("Network");
constexpr QLatin1String newGameScreen("NewGame");
constexpr QLatin1String lobbyScreen("Lobby");
constexpr QLatin1String waitingScreen("Waiting");
constexpr QLatin1String returningScreen("Returning");

} // namespace

OnlinePlay::OnlinePlay(const Context &context)
    : m_context(context)
    , m_newGame(context.preferences, this)
{
    connect(&client(), &Client::statusChanged, this, &OnlinePlay::followConnection);
    connect(&client(), &Client::matchChanged, this, &OnlinePlay::followMatch);
    connect(&client(), &Client::listed, &m_lobby, &LobbyModel::show);
    connect(&client(), &Client::disconnected, this, [this](const QString &cause) {
        m_lobby.clear();
        if (m_match == nullptr)
            complain(whyNoGame({.kind = Departure::Kind::Unsent, .cause = cause}, address()));
    });
    connect(&m_connection, &OnlineConnection::departed, this, &OnlinePlay::part);
    connect(&m_connection, &OnlineConnection::troubled, this, &OnlinePlay::warn);
    connect(&m_lobby, &LobbyModel::gamesOpened, this, [this](const QString &news) {
        if (isOn(lobbyScreen))
            m_context.announcer.sayOnce(news);
    });
    connect(&context.recorder, &MatchRecorder::saved, this, [this] {
        if (m_match != nullptr && m_match->isRecorded() && !m_match->awaitsRematch()
            && !m_context.recorder.hasFailed())
            m_connection.setSeatAtStake(false);
    });
    connect(this, &OnlinePlay::changed, this, [this] {
        if (m_match != nullptr)
            m_match->setProblem(problem());
    });
}

void OnlinePlay::open()
{
    m_context.navigator.returnTo(entrance());
}

ScreenModel &OnlinePlay::entrance()
{
    if (m_entrance != nullptr)
        return *m_entrance;
    m_name = m_context.profiles.playerName();
    m_typedInvitation = m_context.preferences.value(lastAddressKey);
    m_entrance =
        &m_context.navigator.pushOver(m_context.navigator.bottom(), makeScreen(networkScreen));
    return *m_entrance;
}

std::unique_ptr<ScreenModel> OnlinePlay::makeScreen(QLatin1String name)
{
    auto screen = std::make_unique<OnlineScreen>(m_context, name, *this);
    connect(screen.get(), &ScreenModel::closed, this, [this, closed = screen.get()] {
        if (closed == m_entrance)
            m_entrance = nullptr;
        tidyUp();
    });
    return screen;
}

bool OnlinePlay::isOn(QLatin1String name) const
{
    return m_context.navigator.current() == name;
}

bool OnlinePlay::isPastEntrance() const
{
    return m_entrance != nullptr && &m_context.navigator.top() != m_entrance
        && m_context.navigator.find<OnlineScreen>() != nullptr;
}

void OnlinePlay::escapeFrom(ScreenModel &screen)
{
    if (screen.name() == waitingScreen)
        cancelGame();
    else if (screen.name() == returningScreen)
        screen.openDialog("stopWaiting");
    else
        screen.goBack();
}

void OnlinePlay::resumeSeat()
{
    if (m_connection.seat())
        return;
    if (m_connection.findSeat()) {
        show(returningScreen);
        returnToSeat();
    } else if (!m_warning.isEmpty()) {
        open();
    }
}

void OnlinePlay::returnToSeat()
{
    forgetProblem();
    if (const auto cause = m_connection.returnToSeat())
        complain(*cause);
}

void OnlinePlay::host()
{
    if (!checkName())
        return;
    m_connection.stopWaiting();
    m_connection.close();
    m_newGame.open(true);
    show(newGameScreen);
}

void OnlinePlay::followInvitation(bool watches)
{
    if (client().hasPlace() || !checkName())
        return;
    const auto reading = Invitation::read(m_typedInvitation);
    if (const auto *refusal = std::get_if<Refusal>(&reading)) {
        complain(translated(refusal->reason));
        return;
    }
    const auto &invitation = std::get<Invitation>(reading);
    m_connection.connectTo(invitation.address, [this, invitation, watches] {
        m_context.preferences.set(lastAddressKey, invitation.addressText());
        if (invitation.gameId.isEmpty())
            show(lobbyScreen);
        else
            enter(invitation.gameId, watches);
    });
    m_context.announcer.sayOnce(activity());
}

void OnlinePlay::reconnect()
{
    forgetProblem();
    m_connection.connectTo(QUrl(client().address()),
                           [this] { m_context.announcer.say(tr("Connected.")); });
}

void OnlinePlay::setUpGame()
{
    forgetProblem();
    m_newGame.open(false);
    m_context.navigator.pushOver(m_context.navigator.top(), makeScreen(newGameScreen));
}

void OnlinePlay::create()
{
    if (client().hasPlace())
        return;
    forgetProblem();
    const auto ask = [this] {
        m_newGame.remember();
        m_connection.create(m_newGame.offer(), player());
        Q_EMIT changed();
    };
    if (m_newGame.hosts()) {
        if (const std::optional<QUrl> address = startHosting())
            m_connection.connectTo(*address, ask);
    } else if (isOnline()) {
        ask();
    } else {
        m_connection.connectTo(QUrl(client().address()), ask);
    }
}

std::optional<QUrl> OnlinePlay::startHosting()
{
    const std::optional<quint16> port = m_newGame.hostPort();
    if (!port) {
        complain(tr("A port is a number up to 65535. Leave it empty for any that is free."));
        return std::nullopt;
    }
    // With the same port as last time, an address that the other player has kept still holds.
    const quint16 lastPort = m_context.preferences.value(lastPortKey).toUShort();
    auto hosted = m_connection.host(m_newGame.hostAddress(), *port != 0 ? *port : lastPort);
    if (std::holds_alternative<QString>(hosted) && *port == 0)
        hosted = m_connection.host(m_newGame.hostAddress(), 0);
    if (const auto *cause = std::get_if<QString>(&hosted)) {
        complain(*cause);
        return std::nullopt;
    }
    QUrl address = std::get<QUrl>(hosted);
    m_context.preferences.set(lastPortKey, QString::number(address.port()));
    return address;
}

void OnlinePlay::enterRow(int row)
{
    const protocol::Listing *game = m_lobby.gameAt(row);
    if (game == nullptr)
        return;
    const std::variant<Match, Refusal> known = game->setup.newMatch(0);
    if (const auto *refusal = std::get_if<Refusal>(&known))
        complain(tr("This version cannot play that game. %1").arg(translated(refusal->reason)));
    else
        enter(game->id, game->state != OnlineMatch::State::Waiting);
}

QString OnlinePlay::enterId(const QString &text, bool watches)
{
    const auto id = Invitation::readGameId(text);
    if (const auto *refusal = std::get_if<Refusal>(&id))
        return translated(refusal->reason);
    enter(std::get<QString>(id), watches);
    return {};
}

void OnlinePlay::enter(const QString &gameId, bool watches)
{
    if (client().hasPlace() || !isOnline())
        return;
    if (watches)
        m_connection.client().watch(gameId);
    else
        m_connection.join(gameId, player());
    Q_EMIT changed();
}

void OnlinePlay::copyInvitation()
{
    QGuiApplication::clipboard()->setText(invitation());
    m_hasCopied = true;
    Q_EMIT changed();
    m_context.announcer.say(tr("The invitation is copied."));
}

void OnlinePlay::followConnection()
{
    Q_EMIT changed();
    if (isOn(waitingScreen) && client().hasPlace())
        m_context.announcer.say(isOnline() ? tr("The connection is back.") : activity());
}

void OnlinePlay::followMatch()
{
    m_lobby.clear(); // It is not kept up to date at a match.
    const RemoteMatch &remoteMatch = *client().remoteMatch();
    if (remoteMatch.is(OnlineMatch::State::Waiting)) {
        m_hasCopied = m_hasCopied && remoteMatch.news().id == gameId();
        m_waitingAt = remoteMatch.news();
        show(waitingScreen);
        return;
    }
    m_match != nullptr ? m_match->refresh() : showMatch();
}

void OnlinePlay::showMatch()
{
    forgetProblem();
    auto match = std::make_unique<OnlineSession>(m_context, m_connection.client());
    m_match = match.get();
    m_quitGuard.watch(*match);
    connect(m_match, &Session::finished, this, &OnlinePlay::record);
    connect(m_match, &OnlineSession::left, this, &OnlinePlay::leaveMatch);
    connect(m_match, &OnlineSession::rematchAsked, this,
            [this] { m_connection.setSeatAtStake(true); });
    connect(m_match, &ScreenModel::closed, this, [this] {
        m_match = nullptr;
        tidyUp();
    });
    m_context.navigator.pushOver(entrance(), std::move(match));
    Q_EMIT changed();
}

void OnlinePlay::part(const Departure &departure, bool wasSeated)
{
    const bool hasLeft =
        departure.kind == Departure::Kind::Closed && departure.reason == LeaveReason::Left;
    isOnline() ? m_connection.client().browse() : m_lobby.clear();
    if (m_match != nullptr && hasLeft) {
        backToLobby();
    } else if (m_match != nullptr) {
        m_match->cutShort(whyNoResult(departure, wasSeated));
    } else if (isOn(returningScreen)) {
        open();
        complain(whyNoResult(departure, wasSeated));
    } else if (isOn(waitingScreen)) {
        show(lobbyScreen);
        if (hasLeft)
            m_context.announcer.say(tr("The game is cancelled."));
        else
            complain(whyNoGame(departure, address()));
    } else if (!hasLeft && m_entrance != nullptr) {
        if (isOn(networkScreen))
            m_connection.close();
        complain(whyNoGame(departure, address()));
    }
}

void OnlinePlay::record(const SessionResult &result)
{
    if (!result.isRecorded)
        return;
    const KeptSeat &seat = *m_connection.seat();
    auto entry = std::get<FinishedMatch>(result.entry);
    entry.common.uid = QStringLiteral("%1-%2").arg(seat.uid, QString::number(m_match->number()));
    m_context.recorder.add(seat.owner, entry);
}

void OnlinePlay::leaveMatch(const QString &news)
{
    m_departureNews = news;
    if (isHosting() && m_match->isResultUnseen())
        m_connection.awaitLateGuest();
    if (client().hasPlace())
        m_connection.client().leave();
    else
        backToLobby();
}

void OnlinePlay::backToLobby()
{
    show(lobbyScreen);
    m_context.announcer.say(std::exchange(m_departureNews, {}));
}

void OnlinePlay::show(QLatin1String name)
{
    if (isOn(name)) {
        Q_EMIT changed();
        return;
    }
    forgetProblem();
    m_context.navigator.pushOver(entrance(), makeScreen(name));
}

void OnlinePlay::tidyUp()
{
    if (isPastEntrance())
        return;
    if (client().hasPlace()) {
        const QSignalBlocker quiet(m_connection);
        m_connection.stopWaiting();
    }
    m_connection.close();
    m_lobby.clear();
    m_warning.clear();
    forgetProblem();
}

bool OnlinePlay::checkName()
{
    forgetProblem();
    const auto refusal = checkPlayerName(player().name.toStdString());
    if (refusal)
        complain(translated(refusal->reason));
    return !refusal;
}

void OnlinePlay::complain(const QString &problem)
{
    m_problem = problem;
    Q_EMIT changed();
    m_context.mixer.play(Cue::Error);
    m_context.announcer.say(problem);
}

void OnlinePlay::warn(const QString &warning)
{
    complain(warning);
    m_warning = std::exchange(m_problem, {});
}

void OnlinePlay::forgetProblem()
{
    m_problem.clear();
    Q_EMIT changed();
}

OnlineConnection::Player OnlinePlay::player() const
{
    return {m_name.trimmed(), m_context.profiles.active()};
}

QString OnlinePlay::activity() const
{
    if (client().status() == Client::Status::Connecting)
        return tr("Connecting to %1…").arg(address());
    if (client().status() == Client::Status::Reconnecting)
        return tr("There is no connection to %1. Trying again…").arg(address());
    return client().hasPlace() && !client().isInTouch() ? tr("Waiting for the referee…")
                                                        : QString();
}

QString OnlinePlay::address() const
{
    const auto &seat = m_connection.seat();
    return Invitation{seat ? seat->address : client().address()}.addressText();
}

QString OnlinePlay::spokenInvitation() const
{
    return tr("Address %2. Game ID %1.")
        .arg(m_context.announcer.speechStyle().spelled(gameId()), address());
}

void OnlinePlay::readInvitation()
{
    m_context.announcer.sayOnce(paragraphOf({spokenInvitation(), offered(), activity()}));
}

} // namespace gameverse
