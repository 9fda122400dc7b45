#include "features/online/Calls.h"

#include "features/online/OnlineWords.h"
#include "services/access/Announcer.h"
#include "services/audio/Mixer.h"
#include "services/text/Translation.h"
#include "shell/input/InputNames.h"
#include "shell/navigation/Navigator.h"

namespace gameverse {

using namespace protocol;

Calls::Calls(const Context &context, Client &client, QObject *parent)
    : QObject(parent)
    , m_context(context)
    , m_client(client)
{
    connect(&client.lobby(), &RemoteLobby::changed, this, &Calls::follow);
    // Queued, so that the screen that follows has come first.
    connect(&client, &Client::matchChanged, this, &Calls::follow, Qt::QueuedConnection);
    connect(&client, &Client::departed, this, &Calls::follow, Qt::QueuedConnection);
    connect(&m_countdown, &QTimer::timeout, this, &Calls::follow);
    connect(&client, &Client::statusChanged, this, &Calls::followConnection);
}

bool Calls::isDue() const
{
    const std::optional<TournamentNews> &own = m_client.lobby().ownTournament();
    return own && own->dueBy;
}

bool Calls::isSummoned() const
{
    const std::optional<RemoteMatch> &at = m_client.remoteMatch();
    const bool isAtItsBoard = at && at->news().you && !at->news().tournamentId.isEmpty()
        && !at->is(OnlineMatch::State::Finished);
    return isDue() && !isAtItsBoard;
}

const Listing *Calls::challenge() const
{
    const QList<Listing> &all = m_client.lobby().challenges();
    const auto shown = std::ranges::find(all, m_challengeId, &Listing::id);
    return shown != all.end() ? &*shown : nullptr;
}

void Calls::follow()
{
    const QList<Listing> &challenges = m_client.lobby().challenges();
    if (challenge() == nullptr)
        m_challengeId = challenges.value(0).id;
    if (isSummoned() != m_countdown.isActive())
        isSummoned() ? m_countdown.start(std::chrono::seconds(1)) : m_countdown.stop();
    Q_EMIT changed();

    const RemoteLobby &lobby = m_client.lobby();
    const std::optional<RemoteMatch> &at = m_client.remoteMatch();
    if (isSummoned()) {
        const TournamentNews &own = *lobby.ownTournament();
        const bool isLastCall = lobby.timeUntil(*own.dueBy) <= std::chrono::seconds(30);
        call(own.id + QString::number(own.ownGame().value_or(0)) + (isLastCall ? "!" : ""));
    } else {
        call(isChallenge() && (!at || at->is(OnlineMatch::State::Waiting)) ? m_challengeId
                                                                           : QString());
    }
}

void Calls::call(const QString &name)
{
    if (std::exchange(m_said, name) == name || name.isEmpty())
        return;
    if (!isChallenge())
        Q_EMIT summoned();
    m_context.mixer.play(Cue::Count);
    m_context.navigator.callForAttention();
    const bool hasKey = QStringList{"Lobby", "Pairing", "ServerTournament", "Waiting"}.contains(
        m_context.navigator.current());
    const QString how = (isChallenge() ? tr("%1 goes to the answers.") : tr("%1 goes to it."))
                            .arg(InputNames::ofAction("continue"));
    m_context.announcer.say(paragraphOf({text(), hasKey ? how : QString()}));
}

// A match that goes on, or a wait for one, tells of its own connection.
void Calls::followConnection()
{
    const std::optional<RemoteMatch> &at = m_client.remoteMatch();
    const bool isBetweenGames =
        !m_client.hasPlace() || (at && at->is(OnlineMatch::State::Finished));
    QString news;
    if (m_client.status() == Client::Status::Reconnecting && m_client.lobby().isInTournament()
        && isBetweenGames)
        news = m_outage =
            tr("The connection is lost, so your tournament cannot call you. Trying again…");
    else if (!std::exchange(m_outage, {}).isEmpty())
        news = m_client.status() == Client::Status::Online
            ? tr("The connection is back.")
            : tr("Connect again, or you will miss your tournament's games.");
    Q_EMIT changed();
    m_context.announcer.say(news);
}

QString Calls::urgentNews() const
{
    return m_outage.isEmpty() ? summons() : m_outage;
}

QString Calls::summons() const
{
    if (!isSummoned())
        return {};
    const RemoteLobby &lobby = m_client.lobby();
    return tr("Your tournament game is ready. You have %Ln second(s) to come.", nullptr,
              OnlineWords::secondsIn(lobby.timeUntil(*lobby.ownTournament()->dueBy)));
}

QString Calls::text() const
{
    if (!isChallenge())
        return summons();
    const Listing &game = *challenge();
    //: The challenger and their side, and sentences on the game.
    return tr("A challenge from %1. %2")
        .arg(OnlineWords::creatorAndSide(game, OnlineWords::withTag(OnlineWords::creatorOf(game))),
             OnlineWords::describe(game));
}

void Calls::accept()
{
    if (isChallenge())
        Q_EMIT challengeAccepted(QString(m_challengeId));
    else if (isSummoned())
        Q_EMIT summonsAccepted();
}

void Calls::decline()
{
    if (isChallenge())
        m_client.lobby().decline(m_challengeId);
}

} // namespace gameverse
