#include "QuitGuard.h"

namespace gameverse {
namespace {

using namespace std::chrono_literals;

constexpr auto patience = 3s;
/// A host's referee goes with it, so the other player's news needs a moment's start.
constexpr auto partingMoment = 300ms;

} // namespace

QuitGuard::QuitGuard(NetworkSession &session, NetworkMatch &match, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_match(match)
{
    m_telling.setSingleShot(true);
    connect(&m_telling, &QTimer::timeout, this, &QuitGuard::quit);
    connect(&session, &NetworkSession::parted, this, [this] { hurry(0s); });
    connect(&match, &NetworkMatch::finished, this, [this] { hurry(partingMoment); });
    // Queued, as the match's screen must be there to put the question.
    connect(&match, &NetworkMatch::began, this, &QuitGuard::checkForNewMatch, Qt::QueuedConnection);
}

bool QuitGuard::mayQuit()
{
    const std::optional<RemoteTable> &table = m_session.client().table();
    if (!table)
        return true;
    const bool isOver = table->is(Table::State::Finished) && !table->expectsRematch();
    if (isOver || !table->news().you) {
        // With a result that is not saved yet, the seat stays for the next start to fetch it.
        if (!m_session.isSeatAtStake())
            m_match.leave();
        return true;
    }
    if (m_isFreeToQuit)
        return true;
    if (table->is(Table::State::Active)) {
        Q_EMIT concessionWanted();
        return false;
    }
    m_telling.start(patience);
    m_session.client().leave();
    return false;
}

void QuitGuard::concedeAndQuit()
{
    m_telling.start(m_match.isInTouch() ? patience : 0s);
    m_match.concede();
}

// A match has begun just as the player was leaving its table.
void QuitGuard::checkForNewMatch()
{
    if (!m_telling.isActive() || m_match.isRoundOver())
        return;
    m_telling.stop();
    Q_EMIT concessionWanted();
}

void QuitGuard::hurry(std::chrono::milliseconds left)
{
    if (m_telling.isActive())
        m_telling.start(left);
}

void QuitGuard::quit()
{
    m_isFreeToQuit = true;
    Q_EMIT quitWanted();
    m_isFreeToQuit = false;
}

} // namespace gameverse
