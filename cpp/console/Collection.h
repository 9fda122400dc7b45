// The interactive console: a menu of the games, player setup and the scoreboard.
#pragma once

#include "console/Terminal.h"

#include <cstdint>

namespace gameverse::console {

/// Runs until the player quits or the input ends.
void runCollection(const Terminal &terminal, std::uint64_t seed);

} // namespace gameverse::console
