// The cue that plays each of a solo game's sounds.
#pragma once

#include "realtime/Simulation.h"
#include "services/audio/Cue.h"

namespace gameverse {

std::optional<Cue> cueFor(solo::Sound sound);

} // namespace gameverse
