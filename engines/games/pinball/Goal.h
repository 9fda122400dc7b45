// What the player must do to rise from a rank.
#pragma once

#include "core/Message.h"

#include <cstdint>

namespace gameverse::pinball {

enum class Feat : std::uint8_t { Target, Hole, Orbit, Bumper, Lane, Jackpot };

struct Goal {
    Feat feat = Feat::Target;
    int needed = 1;
    int done = 0;

    /// There is always another: the six goals come round again, each time with more to do.
    static Goal atRank(int rank);

    Message words() const;
};

} // namespace gameverse::pinball
