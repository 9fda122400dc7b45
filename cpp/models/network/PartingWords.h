// What a player is told when a place at a network game is gone.
#pragma once

#include "Client.h"

namespace gameverse {

/// For a match that had begun, and has no result.
QString whyNoResult(const Parting &parting, bool wasSeated);

/// For a place that was asked for at that address, or one at a game that was still waiting.
QString whyNoGame(const Parting &parting, const QString &address);

} // namespace gameverse
