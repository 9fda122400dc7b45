// How a turn of a game in steps is told: by a cue, and by words only for what is new.
#pragma once

#include "games/gold_runner/Turn.h"
#include "realtime/Simulation.h"

namespace gameverse::gold_runner {

/// The mine is as the turn has left it.
solo::Event outcomeOf(const Turn &turn, const Mine &mine);
solo::Event refusalOf(const Turn &turn, const Mine &mine);
Message bannerFor(Ending ending);

} // namespace gameverse::gold_runner
