// Lets an opponent think on a worker thread, and drops a reply that is no longer wanted.
#pragma once

#include "BackgroundWork.h"
#include "match/Match.h"

#include <chrono>

namespace gameverse {

class ComputerPlayer : public QObject {
    Q_OBJECT

public:
    /// An instant reply would hide the player's own move.
    static constexpr std::chrono::milliseconds shortestPause{350};

    using QObject::QObject;

    /// Replaces any earlier request. Once the allowance is used, the best move so far is played.
    void think(const Opponent &opponent, const Match &match,
               std::optional<std::chrono::milliseconds> allowance = {});
    void cancel() { m_work.cancel(); }

Q_SIGNALS:
    void moved(const QString &notation);

private:
    BackgroundWork m_work;
};

} // namespace gameverse
