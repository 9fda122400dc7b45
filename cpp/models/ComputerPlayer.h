// Lets an opponent think on a worker thread, and drops a reply that is no longer wanted.
#pragma once

#include "match/Match.h"

#include <QObject>
#include <QThreadPool>

#include <chrono>

namespace gameverse {

class ComputerPlayer : public QObject {
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(ComputerPlayer)

public:
    /// An instant reply would hide the player's own move.
    static constexpr std::chrono::milliseconds shortestPause{350};

    using QObject::QObject;
    ~ComputerPlayer() override { cancel(); }

    /// Replaces any earlier request.
    void think(const Opponent &opponent, const Match &match);
    void cancel() { m_stop.request_stop(); }

Q_SIGNALS:
    void moved(const QString &notation);

private:
    std::stop_source m_stop;
    QThreadPool m_workers; // Its destructor waits for them, so none outlives this object.
};

} // namespace gameverse
