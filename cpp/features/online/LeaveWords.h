// What a player is told when a place at a network game is gone.
#pragma once

#include "services/net/Client.h"

namespace gameverse {

/// For a match that had begun, and has no result.
QString whyNoResult(const Departure &departure, bool wasSeated);

/// For a place that was asked for at that address, or one at a game that was still waiting.
QString whyNoGame(const Departure &departure, const QString &address);

} // namespace gameverse
