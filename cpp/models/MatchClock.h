// The clocks of a timed match, as the window shows them.
#pragma once

#include "WakingClock.h"
#include "match/GameClock.h"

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
    using Source = std::function<GameClock::Time()>;

    /// It follows the match, and notes the time left in its record.
    explicit MatchClock(Match &match, QObject *parent = nullptr);

    /// For tests, which cannot wait for minutes.
    void useSource(Source now);

    /// Takes the times from the record, for a match that begins or is continued.
    void load();
    /// Runs the clock of the player to move.
    void follow();
    /// Follows a move.
    void press();
    /// Follows an undo or a redo.
    void retrace(std::size_t stepsBefore);
    /// Charges nobody for the first moment, in which a board is built and looked at.
    void allowForBoard();
    void stop();

    bool isRunning() const { return m_clock && m_clock->running(); }
    bool hasRunOut() const { return m_clock && m_clock->hasRunOut(m_now()); }
    std::optional<GameClock::TimeLeft> left() const;
    /// How long the computer may think now. None without a clock.
    std::optional<std::chrono::milliseconds> allowance() const;
    /// One for each side, or none without a clock.
    QStringList faces() const;
    /// The side whose running clock is nearly out, or -1.
    int lowSide() const;

Q_SIGNALS:
    void ticked();
    void runningLow(gameverse::Side side, int seconds);
    void ranOut();

private:
    void tick();
    void publish();

    Match &m_match;
    WakingClock m_waking;
    Source m_now;
    std::optional<GameClock> m_clock;
    std::chrono::milliseconds m_lastSeen{}; // Of the clock that is running.
    QTimer m_nextSecond;
    QTimer m_heartbeat;
};

} // namespace gameverse
