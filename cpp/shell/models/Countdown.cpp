#include "shell/models/Countdown.h"

#include <utility>

namespace gameverse {

Countdown::Countdown(const Clock &clock, QObject *parent) : QObject(parent), m_clock(clock)
{
    m_tick.setInterval(std::chrono::milliseconds(25));
    connect(&m_tick, &QTimer::timeout, this, &Countdown::update);
}

void Countdown::reset(int seconds, std::chrono::milliseconds used)
{
    m_tick.stop();
    m_watch = {};
    m_total = seconds;
    m_usedEarlier = used;
    m_left = wholeSecondsLeft();
    Q_EMIT changed();
}

void Countdown::setRunning(bool running)
{
    m_watch.setRunning(running, m_clock.awake());
    if (running && m_left > 0)
        m_tick.start();
    else
        m_tick.stop();
}

std::chrono::milliseconds Countdown::used() const
{
    return m_usedEarlier
        + std::chrono::floor<std::chrono::milliseconds>(m_watch.elapsed(m_clock.awake()));
}

int Countdown::wholeSecondsLeft() const
{
    const auto elapsed = std::chrono::floor<std::chrono::seconds>(used());
    return static_cast<int>(std::max<std::int64_t>(0, m_total - elapsed.count()));
}

void Countdown::update()
{
    if (!m_tick.isActive())
        return;
    const int left = wholeSecondsLeft();
    const int before = std::exchange(m_left, left);
    if (left == before)
        return;
    Q_EMIT changed();
    if (left == 0) {
        m_tick.stop();
        Q_EMIT ranOut();
        return;
    }
    if ((before > 30 && left <= 30) || (before > 10 && left <= 10))
        Q_EMIT ranLow();
    if (left <= 5)
        Q_EMIT counted();
}

} // namespace gameverse
