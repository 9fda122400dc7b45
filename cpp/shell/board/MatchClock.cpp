#include "shell/board/MatchClock.h"

#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/board/BoardRows.h"

namespace gameverse {
namespace {

using namespace std::chrono_literals;

constexpr std::array warnings{10s, 30s, 60s};

} // namespace

MatchClock::MatchClock(Match &match, const Clock &time, QObject *parent)
    : QObject(parent)
    , m_match(match)
    , m_time(time)
{
    m_heartbeat.setInterval(WakingClock::heartbeat);
    connect(&m_heartbeat, &QTimer::timeout, this, [this] { now(); });
    m_nextSecond.setSingleShot(true);
    m_nextSecond.setTimerType(Qt::PreciseTimer);
    connect(&m_nextSecond, &QTimer::timeout, this, &MatchClock::tick);
}

Clock::Time MatchClock::now() const
{
    // A referee's clock runs on while this program is suspended.
    return m_match.record().isRefereed ? m_time.steady() : std::max(m_time.awake(), m_freeUntil);
}

void MatchClock::load(std::chrono::milliseconds freeTime)
{
    m_clock = GameClock::of(m_match.record());
    m_freeUntil = m_time.awake() + freeTime;
    follow();
}

void MatchClock::follow()
{
    if (m_clock)
        m_clock->follow(m_match, now());
    publish();
}

void MatchClock::press()
{
    if (m_clock)
        m_clock->press(m_match, now());
    publish();
}

void MatchClock::retrace(std::size_t stepsBefore)
{
    if (m_clock)
        m_clock->retrace(m_match, stepsBefore, now());
    publish();
}

void MatchClock::stop()
{
    if (m_clock)
        m_clock->run(std::nullopt, now());
    publish();
}

void MatchClock::tick()
{
    const std::chrono::milliseconds before = m_lastSeen;
    publish();
    if (hasRunOut()) {
        Q_EMIT ranOut();
        return;
    }
    for (const std::chrono::seconds warning : warnings) {
        if (before > warning && m_lastSeen <= warning) {
            Q_EMIT runningLow(*m_clock->running(), static_cast<int>(warning.count()));
            return;
        }
    }
}

void MatchClock::publish()
{
    m_nextSecond.stop();
    m_heartbeat.stop();
    if (const auto times = left()) {
        m_match.noteTimeLeft(*times);
        m_match.noteEarlierTimes(m_clock->earlierTimes());
        if (const auto side = m_clock->running()) {
            m_lastSeen = m_clock->control().split((*times)[*side]).first;
            m_nextSecond.start(m_lastSeen % 1s + 1ms);
            m_heartbeat.start();
        }
    }
    Q_EMIT ticked();
}

std::optional<GameClock::TimeLeft> MatchClock::left() const
{
    return m_clock ? std::optional(m_clock->left(now())) : std::nullopt;
}

std::optional<ClockReading> MatchClock::reading() const
{
    return m_clock ? std::optional(m_clock->reading(m_match, now())) : std::nullopt;
}

std::optional<std::chrono::milliseconds> MatchClock::allowComputer()
{
    return m_clock ? m_clock->allowComputer(m_match) : std::nullopt;
}

QStringList MatchClock::faces() const
{
    QStringList faces;
    if (!m_clock)
        return faces;
    for (const Side side : bothSides) {
        const auto [time, periods] = shown(side);
        const QString face = Formats::digits(toQString(clockFace(time)));
        //: A clock's face, and the periods of byo-yomi that are left besides.
        faces << (periods == 0 ? face : tr("%1 +%2").arg(face, Formats::number(periods)));
    }
    return faces;
}

std::pair<std::chrono::milliseconds, int> MatchClock::shown(Side side) const
{
    return m_clock.value().control().split(m_clock->left(now())[side]);
}

int MatchClock::lowSide() const
{
    return isRunning() && m_lastSeen <= warnings[1] ? static_cast<int>(*m_clock->running())
                                                    : nobody;
}

} // namespace gameverse
