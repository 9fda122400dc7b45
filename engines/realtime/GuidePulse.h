// The rhythm of the audio guide, which a player learns once for every game that has it.
#pragma once

#include "realtime/FixedStepLoop.h"

#include <cmath>

namespace gameverse {

/// The farness runs from 0, with the ball at the paddle, to 1, a whole field away.
inline int stepsBetweenPulses(double farness)
{
    using namespace std::chrono_literals;
    return static_cast<int>(std::lerp(stepsIn(70ms), stepsIn(260ms), farness));
}

} // namespace gameverse
