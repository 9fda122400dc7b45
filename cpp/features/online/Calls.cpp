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
    connect(&m_countdown, &QTimer::timeout, this, &Calls::changed);
}

bool Calls::isSummoned() const
{
    const std::optional<TournamentNews> &own = m_client.lobby().ownTournament();
    const std::optional<RemoteMatch> &at = m_client.remoteMatch();
    return own && own->dueBy
        && !(at && at->news().you && at->news().tournamentId == own->id
             && !at->is(OnlineMatch::State::Finished));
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
    isSummoned() ? m_countdown.start(std::chrono::seconds(1)) : m_countdown.stop();
    Q_EMIT changed();

    const std::optional<RemoteMatch> &at = m_client.remoteMatch();
    const bool isAtMatch = at && !at->is(OnlineMatch::State::Waiting);
    QString call = isAtMatch ? QString() : m_challengeId;
    if (const auto &own = m_client.lobby().ownTournament(); isSummoned())
        call = own->id + QString::number(own->ownGame().value_or(0));
    if (call.isEmpty() || std::exchange(m_said, call) == call)
        return;
    m_context.mixer.play(Cue::Count);
    m_context.navigator.callForAttention();
    const QString key = InputNames::ofAction("continue");
    const QString how =
        isChallenge() ? tr("%1 goes to the answers.").arg(key) : tr("%1 goes to it.").arg(key);
    m_context.announcer.say(paragraphOf({text(), isAtMatch ? QString() : how}));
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
