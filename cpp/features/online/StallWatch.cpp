#include "features/online/StallWatch.h"

#include "features/online/OnlineWords.h"
#include "shell/input/InputNames.h"

namespace gameverse {

StallWatch::StallWatch(const Clock &clock, Client &client, QObject *parent)
    : QObject(parent)
    , m_clock(clock)
    , m_client(client)
{
    connect(&m_ticking, &QTimer::timeout, this, &StallWatch::tick);
}

void StallWatch::follow(const protocol::MatchNews &news, const QString &rival)
{
    m_rival = rival;
    m_waitEnds =
        news.you && news.waitLeft ? std::optional(m_clock.steady() + *news.waitLeft) : std::nullopt;
    // A referee that knows nothing of claims gives neither.
    m_applies = news.you && news.setup.clock.empty() && (news.waitLeft || news.mayBeCalledOff);
    m_isOwnTurn = news.you && news.turn == turnOf(*news.you);
    m_isWarned = news.isWarned;
    m_isInTournament = !news.tournamentId.isEmpty();
    isWaitedFor() ? m_ticking.start(std::chrono::seconds(1)) : m_ticking.stop();
    tick();
}

void StallWatch::stop()
{
    m_ticking.stop();
    m_waitEnds.reset();
    m_applies = false;
    Q_EMIT changed();
}

void StallWatch::tick()
{
    Q_EMIT changed();
    const std::tuple stage(notice().isEmpty(), m_isWarned, secondsLeft() == 0);
    if (std::exchange(m_stageTold, stage) != stage && !notice().isEmpty())
        Q_EMIT alerted(notice());
}

int StallWatch::secondsLeft() const
{
    return isWaitedFor() ? OnlineWords::secondsIn(*m_waitEnds - m_clock.steady()) : 0;
}

QString StallWatch::notice() const
{
    const int seconds = secondsLeft();
    if (!isWaitedFor() || (m_isOwnTurn ? !m_isWarned : m_isInTournament))
        return {};
    if (m_isInTournament)
        return tr("Make your first move within %Ln second(s), or you lose.", nullptr, seconds);
    if (m_isOwnTurn)
        return (seconds > 0
                    ? tr("Move within %Ln second(s), or %1 may claim the game.", nullptr, seconds)
                    : tr("Move now: %1 may claim the game."))
            .arg(m_rival);
    if (seconds > 0)
        return m_isWarned
            ? tr("%1 is warned, and has %Ln second(s) to move.", nullptr, seconds).arg(m_rival)
            : QString();
    return (m_isWarned ? tr("%1 has still not moved. %2 claims the game.")
                       : tr("%1 has not moved for a while. %2 gives a warning."))
        .arg(m_rival, InputNames::ofAction("claim"));
}

void StallWatch::act()
{
    if (isReady())
        m_isWarned ? m_client.claimGame() : m_client.warn();
    else if (m_isOwnTurn || !isWaitedFor())
        Q_EMIT refused(tr("Once both have moved, a player who takes three minutes can be warned."));
    else
        Q_EMIT refused(
            m_isWarned
                ? notice()
                : tr("You can warn %1 in %Ln second(s).", nullptr, secondsLeft()).arg(m_rival));
}

} // namespace gameverse
