// Whole seconds that run out, and stand still on request.
#pragma once

#include "core/Stopwatch.h"
#include "services/time/Clock.h"

#include <QTimer>

namespace gameverse {

class Countdown : public QObject {
    Q_OBJECT

public:
    explicit Countdown(const Clock &clock, QObject *parent = nullptr);

    /// It stands still until it is set running. With no seconds, it never runs.
    void reset(int seconds, std::chrono::milliseconds used = {});
    void setRunning(bool running);
    /// Looks at the clock, as a timer does while it runs. The timer may be late, so call this
    /// before taking an answer.
    void update();

    int total() const { return m_total; }
    int left() const { return m_left; }
    std::chrono::milliseconds used() const;

Q_SIGNALS:
    void changed();
    /// The time left has just come down to 30 or to 10 seconds.
    void ranLow();
    /// For each of the last five seconds.
    void counted();
    void ranOut();

private:
    int wholeSecondsLeft() const;

    const Clock &m_clock;
    std::chrono::milliseconds m_usedEarlier{};
    Stopwatch m_watch;
    QTimer m_tick;
    int m_total = 0;
    int m_left = 0;
};

} // namespace gameverse
