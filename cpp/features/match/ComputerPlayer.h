// Lets an opponent think on a worker thread, and drops a reply that is no longer wanted.
#pragma once

#include "match/Match.h"
#include "shell/models/BackgroundWork.h"

#include <chrono>

namespace gameverse {

class ComputerPlayer : public QObject {
    Q_OBJECT

public:
    /// An instant reply would hide the player's own move.
    static constexpr std::chrono::milliseconds shortestPause{350};

    explicit ComputerPlayer(QObject *parent = nullptr);

    /// Replaces any earlier request. Once the allowance is used, the best move so far is played.
    void think(const Opponent &opponent, const Match &match,
               std::optional<std::chrono::milliseconds> allowance = {});
    void cancel() { m_work.cancel(); }
    /// A search, even one that has been cancelled, has not come to its end.
    bool isBusy() const { return m_work.isBusy(); }

Q_SIGNALS:
    void moved(const QString &notation);
    void resigned();
    void busyChanged();

private:
    BackgroundWork m_work;
};

} // namespace gameverse
