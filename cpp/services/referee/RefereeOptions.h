// Where a referee listens, and where it keeps its games.
#pragma once

#include "services/referee/RefereeLimits.h"
#include "services/time/WakingClock.h"

#include <QDateTime>
#include <QHostAddress>

namespace gameverse {

struct RefereeOptions {
    QHostAddress address{QHostAddress::LocalHost};
    quint16 port = 0; ///< Zero for any that is free.
    QString databasePath;
    QString hostKey; ///< If there is one, only whoever gives it can create games.
    Limits limits;
    /// Tests, which cannot wait for minutes, bring their own clocks.
    std::function<OnlineMatch::Time()> now = WakingClock(std::chrono::seconds(2));
    std::function<qint64()> wallClock = QDateTime::currentMSecsSinceEpoch;
};

} // namespace gameverse
