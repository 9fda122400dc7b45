// An opponent that is given a time for each move.
#pragma once

#include "console/PositionRequest.h"

#include <chrono>

namespace gameverse::console {

/// Any level moves when the time is up. The strongest has its budget raised to fill the time.
MoveChooser timedPlayer(const PositionRequest &request, std::string_view level,
                        std::chrono::milliseconds time);

} // namespace gameverse::console
