// What the player asks of network play. OnlinePlayScreens.cpp has what follows from the answers.
#include "features/online/OnlinePlay.h"

#include "features/online/Hosting.h"
#include "features/online/LeaveWords.h"
#include "features/online/NearbyModel.h"
#include "match/PlayerName.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {
namespace {

constexpr QLatin1String lastAddressKey("network.last_address");
constexpr QLatin1String newGameScreen("NewGame");

} // namespace

OnlinePlay::OnlinePlay(const Context &context)
    : m_context(context)
    , m_newGame(context.preferences, this)
{
    RemoteLobby &lobby = m_connection.client().lobby();
    lobby.identifyWith([this](const QString &server) {
        return RemoteLobby::Credentials{player().name,
                                        m_keyring.identityAt(client().address(), server)};
    });
    connect(&lobby, &RemoteLobby::changed, this, &OnlinePlay::changed);
    connect(&lobby, &RemoteLobby::refused, this, &OnlinePlay::complain);
    connect(&lobby, &RemoteLobby::forgotten, this, &OnlinePlay::followForgetting);
    connect(&client(), &Client::statusChanged, this, &OnlinePlay::followConnection);
    connect(&client(), &Client::matchChanged, this, &OnlinePlay::followMatch);
    connect(&client(), &Client::seeking, this, &OnlinePlay::followSeek);
    connect(&client(), &Client::disconnected, this, [this](const QString &cause) {
        if (m_match == nullptr)
            complain(whyNoGame({.kind = Departure::Kind::Unsent, .cause = cause}, address()));
    });
    connect(&m_connection, &OnlineConnection::departed, this, &OnlinePlay::part);
    connect(&m_connection, &OnlineConnection::troubled, this, &OnlinePlay::warn);
    connect(&m_calls, &Calls::challengeAccepted, this,
            [this](const QString &id) { whenFree([this, id] { enter(id, false); }); });
    connect(&m_calls, &Calls::summonsAccepted, this, [this] { whenFree([this] { attend(); }); });
    connect(&m_calls, &Calls::summoned, this, [this] { uncoverCall(); });
    connect(&context.recorder, &MatchRecorder::saved, this, [this] {
        if (m_match != nullptr && m_match->isRecorded() && !m_match->awaitsRematch()
            && !m_context.recorder.hasFailed())
            m_connection.setSeatAtStake(false);
    });
    const auto passOn = [this] {
        if (m_match != nullptr)
            m_match->setProblem(paragraphOf({problem(), m_calls.urgentNews()}));
    };
    connect(this, &OnlinePlay::changed, this, passOn);
    connect(&m_calls, &Calls::changed, this, passOn);
}

void OnlinePlay::recallChoices()
{
    m_name = m_context.profiles.playerName();
    m_typedInvitation = m_context.preferences.value(lastAddressKey);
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
    m_newGame.open(NewGameModel::Referee::Own);
    show(plainScreen(newGameScreen));
}

void OnlinePlay::findNearby()
{
    if (!checkName())
        return;
    m_connection.stopWaiting();
    m_connection.close();
    show(std::make_unique<NearbyModel>(m_context, *this));
}

void OnlinePlay::followInvitation(bool watches)
{
    if (client().hasPlace() || !checkName())
        return;
    const auto reading = Invitation::read(m_typedInvitation);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        complain(translated(refusal->reason));
    else
        follow(std::get<Invitation>(reading), watches);
}

void OnlinePlay::follow(const Invitation &invitation, bool watches)
{
    if (client().hasPlace())
        return;
    forgetProblem();
    m_connection.connectTo(invitation.address, [this, invitation, watches] {
        if (&m_context.navigator.top() == m_entrance)
            m_context.preferences.set(lastAddressKey, invitation.addressText());
        if (invitation.gameId.isEmpty())
            showLobby();
        else
            enter(invitation.gameId, watches);
    });
    m_context.announcer.sayOnce(activity());
}

void OnlinePlay::reconnect()
{
    if (client().status() == Client::Status::Reconnecting) {
        m_context.announcer.sayOnce(activity());
        return;
    }
    forgetProblem();
    m_connection.connectTo(QUrl(client().address()),
                           [this] { m_context.announcer.say(tr("Connected.")); });
}

void OnlinePlay::setUpGame()
{
    using enum NewGameModel::Referee;
    m_newGame.open(client().lobby().isOffered() ? WithRatings : WithoutRatings);
    push(plainScreen(newGameScreen));
}

void OnlinePlay::setUpChallenge(const protocol::Visit &rival)
{
    m_newGame.challenge(rival);
    push(plainScreen(newGameScreen));
}

void OnlinePlay::create()
{
    if (client().hasPlace())
        return;
    forgetProblem();
    const auto ask = [this] {
        m_newGame.remember();
        m_connection.create(m_newGame.offer(), player(), m_newGame.announces());
        Q_EMIT changed();
    };
    if (!m_newGame.hosts()) {
        isOnline() ? ask() : m_connection.connectTo(QUrl(client().address()), ask);
        return;
    }
    const std::variant<QUrl, QString> hosted =
        startHosting(m_connection, m_newGame, m_context.preferences);
    if (const auto *cause = std::get_if<QString>(&hosted))
        complain(*cause);
    else
        m_connection.connectTo(std::get<QUrl>(hosted), ask);
}

void OnlinePlay::enter(const QString &gameId, bool watches)
{
    if (client().hasPlace() || !requireConnection())
        return;
    if (watches)
        m_connection.client().watch(gameId);
    else
        m_connection.client().join(gameId, player().name, m_connection.newSeat(player()));
    Q_EMIT changed();
}

void OnlinePlay::seek(const std::vector<OnlineSetup> &setups)
{
    if (client().hasPlace() || !requireConnection())
        return;
    m_sought = setups;
    m_connection.client().seek(setups, m_connection.newSeat(player()));
    Q_EMIT changed();
}

void OnlinePlay::attend()
{
    if (client().hasPlace() || !requireConnection() || !client().lobby().isInTournament())
        return;
    m_connection.client().attend(client().lobby().ownTournament()->id,
                                 m_connection.newSeat(player()));
    Q_EMIT changed();
}

void OnlinePlay::whenFree(std::function<void()> act)
{
    if (!isWaiting()) {
        act();
        return;
    }
    m_onceFree = std::move(act);
    cancelGame();
}

bool OnlinePlay::requireConnection()
{
    forgetProblem();
    if (!isOnline())
        complain(whyNoGame({.kind = Departure::Kind::Unsent}, address()));
    return isOnline();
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

} // namespace gameverse
