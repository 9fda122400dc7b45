// What a referee writes in its log, under the category gameverse.referee. It is off by default.
#pragma once

#include "Protocol.h"

namespace gameverse::journal {

/// A game has been created, has begun or has finished.
void stageOf(const QString &id, const Table &table);
void closed(const QString &id, protocol::Farewell reason);

} // namespace gameverse::journal
