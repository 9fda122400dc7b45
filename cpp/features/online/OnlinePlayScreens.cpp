// Which screen of network play shows, as the referee's answers come.
#include "features/online/LeaveWords.h"
#include "features/online/LobbyModel.h"
#include "features/online/PairingModel.h"
#include "features/online/ServerTournamentModel.h"
#include "features/online/WaitingModel.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {
namespace {

constexpr QLatin1String networkScreen("Network");
constexpr QLatin1String nearbyScreen("Nearby");
constexpr QLatin1String pairingScreen("Pairing");
constexpr QLatin1String waitingScreen("Waiting");
constexpr QLatin1String returningScreen("Returning");

} // namespace

void OnlinePlay::open()
{
    m_context.navigator.returnTo(entrance());
}

void OnlinePlay::resumeSeat()
{
    if (m_connection.seat())
        return;
    if (m_connection.findSeat()) {
        show(plainScreen(returningScreen));
        returnToSeat();
    } else if (!m_warning.isEmpty()) {
        open();
    }
}

void OnlinePlay::escapeFrom(ScreenModel &screen)
{
    if (screen.name() == returningScreen) {
        screen.openDialog("stopWaiting");
    } else if (qobject_cast<LobbyModel *>(&screen) != nullptr && isInTournament()) {
        m_onMissingTournament = [this] { open(); };
        screen.openDialog("missTournament");
    } else {
        screen.goBack();
    }
}

bool OnlinePlay::mayQuitFrom(const ScreenModel &screen)
{
    if (&screen != m_entrance)
        return true;
    // A match that goes on asks its own question.
    if (!isInTournament() || m_mayMissTournament
        || (m_match != nullptr && (m_match->isCommitted() || m_quitGuard.isQuitting())))
        return m_quitGuard.mayQuit();
    m_onMissingTournament = [this] {
        m_mayMissTournament = true;
        m_context.navigator.quit();
    };
    (m_match != nullptr || isWaiting() ? uncoverCall() : showLobby()).openDialog("missTournament");
    return false;
}

void OnlinePlay::missTournament()
{
    if (const std::function<void()> act = std::exchange(m_onMissingTournament, {}))
        act();
}

ScreenModel &OnlinePlay::uncoverCall()
{
    Navigator &navigator = m_context.navigator;
    if (m_match != nullptr)
        navigator.returnTo(*m_match);
    else if (navigator.find<LobbyModel>() != nullptr
             && navigator.find<ServerTournamentModel>() == nullptr)
        showLobby();
    return navigator.top();
}

void OnlinePlay::openTournament(const QString &id)
{
    place(showLobby(), std::make_unique<ServerTournamentModel>(m_context, *this, id));
}

void OnlinePlay::followConnection()
{
    Q_EMIT changed();
    if (isWaiting() && client().hasPlace())
        m_context.announcer.say(isOnline() ? tr("The connection is back.") : activity());
}

void OnlinePlay::followSeek()
{
    if (!isOn(pairingScreen))
        show(std::make_unique<PairingModel>(m_context, *this, m_sought));
    Q_EMIT changed();
}

void OnlinePlay::followMatch()
{
    const protocol::MatchNews &news = client().remoteMatch()->news();
    m_tournamentId = news.you ? news.tournamentId : QString();
    if (news.state == OnlineMatch::State::Waiting)
        showWaiting(news);
    else if (m_match != nullptr)
        m_match->refresh();
    else
        showMatch();
}

void OnlinePlay::followForgetting()
{
    m_keyring.discard(client().address(), client().lobby().server());
    // Queued, as the client is in the middle of the message.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (m_entrance != nullptr && !client().hasPlace())
                open();
            m_context.announcer.say(tr("The server has forgotten you."));
        },
        Qt::QueuedConnection);
}

void OnlinePlay::showWaiting(const protocol::MatchNews &news)
{
    if (std::exchange(m_waitingId, news.id) == news.id && isWaiting()) {
        Q_EMIT changed();
    } else if (!news.tournamentId.isEmpty()) {
        const auto &own = client().lobby().ownTournament();
        const std::optional<int> game = own ? own->ownGame() : std::nullopt;
        const QString rival = game ? ServerTournamentModel::asStored(*own)
                                         .entrants[*own->state->pairing(*game).rivalOf(*own->you)]
                                         .name
                                   : QString();
        show(std::make_unique<PairingModel>(m_context, *this, news, rival));
    } else if (news.isChallenge) {
        show(std::make_unique<PairingModel>(m_context, *this, news, m_newGame.rival()));
    } else {
        show(std::make_unique<WaitingModel>(m_context, *this, news));
    }
}

void OnlinePlay::showMatch()
{
    m_onceFree = {};
    auto match = std::make_unique<OnlineSession>(m_context, m_connection.client());
    m_match = match.get();
    m_quitGuard.watch(*match);
    connect(m_match, &Session::finished, this, &OnlinePlay::record);
    connect(m_match, &OnlineSession::tournamentGivenUp, this, &OnlinePlay::missTournament);
    connect(m_match, &OnlineSession::left, this, &OnlinePlay::leaveMatch);
    connect(m_match, &OnlineSession::rematchAsked, this,
            [this] { m_connection.setSeatAtStake(true); });
    connect(m_match, &ScreenModel::closed, this, [this] { m_match = nullptr; });
    show(std::move(match));
    Q_EMIT changed();
}

void OnlinePlay::part(const Departure &departure, bool wasSeated)
{
    const bool hasLeft = departure.hasReason(LeaveReason::Left);
    if (m_match != nullptr && hasLeft) {
        backToLobby();
    } else if (m_match != nullptr) {
        m_match->cutShort(departure, whyNoResult(departure, wasSeated));
    } else if (isOn(returningScreen)) {
        open();
        complain(whyNoResult(departure, wasSeated));
    } else if (isWaiting()) {
        partFromWaiting(departure);
    } else if (!hasLeft && m_entrance != nullptr) {
        if (isOn(networkScreen) || isOn(nearbyScreen))
            m_connection.close();
        complain(whyNoGame(departure, address()));
    }
}

void OnlinePlay::partFromWaiting(const Departure &departure)
{
    const std::function<void()> next = std::exchange(m_onceFree, {});
    const bool wasOpenGame = isOn(waitingScreen);
    backToLobby();
    if (departure.hasReason(LeaveReason::Forfeited))
        m_context.announcer.say(whyNoGame(departure, address()));
    else if (!departure.hasReason(LeaveReason::Left))
        complain(whyNoGame(departure, address()));
    else if (next)
        next();
    else if (wasOpenGame)
        m_context.announcer.say(tr("The game is cancelled."));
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
    if (const QString id = std::exchange(m_tournamentId, {}); !id.isEmpty() && isOnline())
        openTournament(id);
    else
        showLobby();
    m_context.announcer.say(std::exchange(m_departureNews, {}));
}

ScreenModel &OnlinePlay::entrance()
{
    if (m_entrance == nullptr) {
        recallChoices();
        m_entrance = &place(m_context.navigator.bottom(), plainScreen(networkScreen));
    }
    return *m_entrance;
}

std::unique_ptr<ScreenModel> OnlinePlay::plainScreen(QLatin1String name)
{
    return std::make_unique<OnlineScreen>(m_context, name, *this);
}

ScreenModel &OnlinePlay::place(ScreenModel &base, std::unique_ptr<ScreenModel> screen)
{
    forgetProblem();
    connect(screen.get(), &ScreenModel::closed, this, [this, closed = screen.get()] {
        if (closed == m_entrance)
            m_entrance = nullptr;
        tidyUp();
    });
    return m_context.navigator.pushOver(base, std::move(screen));
}

void OnlinePlay::push(std::unique_ptr<ScreenModel> screen)
{
    place(m_context.navigator.top(), std::move(screen));
}

void OnlinePlay::show(std::unique_ptr<ScreenModel> screen)
{
    place(entrance(), std::move(screen));
}

ScreenModel &OnlinePlay::showLobby()
{
    auto *lobby = m_context.navigator.find<LobbyModel>();
    if (lobby == nullptr)
        return place(entrance(), std::make_unique<LobbyModel>(m_context, *this));
    m_context.navigator.returnTo(*lobby);
    return *lobby;
}

bool OnlinePlay::isOn(QLatin1String name) const
{
    return m_context.navigator.current() == name;
}

bool OnlinePlay::isWaiting() const
{
    return isOn(waitingScreen) || isOn(pairingScreen);
}

bool OnlinePlay::isPastEntrance() const
{
    return m_entrance != nullptr && &m_context.navigator.top() != m_entrance
        && m_context.navigator.find<OnlineScreen>() != nullptr;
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
    m_onceFree = {};
    m_mayMissTournament = false;
    m_tournamentId.clear();
    m_warning.clear();
    forgetProblem();
}

} // namespace gameverse
