// The clocks of a timed match, as the window shows them.
#pragma once

#include "match/GameClock.h"
#include "services/time/Clock.h"

#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace gameverse {

class MatchClock : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use a match's clock")
    Q_PROPERTY(QStringList faces READ faces NOTIFY ticked)
    Q_PROPERTY(int lowSide READ lowSide NOTIFY ticked)

public:
    /// It follows the match, and notes the time left in its record.
    MatchClock(Match &match, const Clock &time, QObject *parent = nullptr);

    /// Takes the times from the record, for a match that begins or is continued. Nobody is charged
    /// for the free time, in which a board is built and looked at.
    void load(std::chrono::milliseconds freeTime = {});
    /// Runs the clock of the player to move.
    void follow();
    /// Follows a move.
    void press();
    /// Follows an undo or a redo.
    void retrace(std::size_t stepsBefore);
    void stop();

    bool isRunning() const { return m_clock && m_clock->running(); }
    bool hasRunOut() const { return m_clock && m_clock->hasRunOut(now()); }
    std::optional<GameClock::TimeLeft> left() const;
    /// For the player to move. None without a clock.
    std::optional<ClockReading> reading() const;
    /// See GameClock::allowComputer().
    std::optional<std::chrono::milliseconds> allowComputer();
    /// Of a match that has a clock. See TimeControl::split().
    std::pair<std::chrono::milliseconds, int> shown(Side side) const;
    /// One for each side, or none without a clock.
    QStringList faces() const;
    /// The side whose running clock is nearly out, or -1.
    int lowSide() const;

Q_SIGNALS:
    void ticked();
    void runningLow(gameverse::Side side, int seconds);
    void ranOut();

private:
    Clock::Time now() const;
    void tick();
    void publish();

    Match &m_match;
    const Clock &m_time;
    Clock::Time m_freeUntil{};
    std::optional<GameClock> m_clock;
    std::chrono::milliseconds m_lastSeen{}; // Of the clock that is running.
    QTimer m_nextSecond;
    QTimer m_heartbeat;
};

} // namespace gameverse
