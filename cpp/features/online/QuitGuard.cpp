#include "features/online/QuitGuard.h"

#include "shell/navigation/Navigator.h"

namespace gameverse {
namespace {

using namespace std::chrono_literals;

constexpr auto patience = 3s;
/// A host's referee goes with it, so the other player's news needs a moment's start.
constexpr auto partingMoment = 300ms;

} // namespace

QuitGuard::QuitGuard(Navigator &navigator, OnlineConnection &connection)
    : m_navigator(navigator)
    , m_connection(connection)
{
    m_telling.setSingleShot(true);
    connect(&m_telling, &QTimer::timeout, this, &QuitGuard::quit);
    connect(&connection, &OnlineConnection::departed, this, [this] { hurry(0s); });
    // The other player's move may have come just before the request to call the game off.
    connect(&connection.client(), &Client::refused, this, &QuitGuard::checkForNewMatch,
            Qt::QueuedConnection);
}

void QuitGuard::watch(OnlineSession &match)
{
    m_match = &match;
    connect(&match, &Session::finished, this, [this] { hurry(partingMoment); });
    connect(&match, &OnlineSession::quitConfirmed, this,
            [this, &match] { m_telling.start(match.isInTouch() ? patience : 0s); });
    // Queued, as the match's screen must be there to put the question.
    connect(&match, &OnlineSession::began, this, &QuitGuard::checkForNewMatch,
            Qt::QueuedConnection);
}

bool QuitGuard::mayQuit()
{
    const std::optional<RemoteMatch> &remoteMatch = m_connection.client().remoteMatch();
    if (!remoteMatch)
        return m_isFreeToQuit || !m_connection.client().isSeeking() || leaveFirst();
    const bool isOver =
        remoteMatch->is(OnlineMatch::State::Finished) && !remoteMatch->expectsRematch();
    if (isOver || !remoteMatch->news().you) {
        // With a result that is not saved yet, the seat stays for the next start to fetch it.
        if (!m_connection.isSeatAtStake() && !m_match.isNull())
            m_match->leave();
        return true;
    }
    if (m_isFreeToQuit)
        return true;
    if (remoteMatch->is(OnlineMatch::State::Active)) {
        m_match->askToQuit();
        return false;
    }
    return leaveFirst();
}

bool QuitGuard::leaveFirst()
{
    m_telling.start(patience);
    m_connection.client().leave();
    return false;
}

// A match has begun just as the player was leaving its match.
void QuitGuard::checkForNewMatch()
{
    if (!m_telling.isActive() || m_match.isNull() || m_match->isRoundOver())
        return;
    m_telling.stop();
    m_match->askToQuit();
}

void QuitGuard::hurry(std::chrono::milliseconds left)
{
    if (m_telling.isActive())
        m_telling.start(left);
}

void QuitGuard::quit()
{
    m_isFreeToQuit = true;
    m_navigator.quit();
    m_isFreeToQuit = false;
}

} // namespace gameverse
