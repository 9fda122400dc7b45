// What a referee writes in its log, under the category gameverse.referee. It is off by default.
#pragma once

#include "services/net/Protocol.h"

namespace gameverse::journal {

/// A game has been created, has begun or has finished.
void stageOf(const QString &id, const OnlineMatch &onlineMatch);
void closed(const QString &id, LeaveReason reason);

} // namespace gameverse::journal
