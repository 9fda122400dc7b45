// Watches a run of Brick Breaker for a ball that escapes, tunnels or stays stuck.
#pragma once

#include "games/brick_breaker/BrickBreaker.h"

namespace gameverse::brick_breaker {

class Inspector {
public:
    /// Call it after every step. It says what is wrong, or nothing.
    std::string faultIn(const BrickBreaker &game);

private:
    double m_secondsWithoutProgress = 0;
    int m_score = 0;
};

} // namespace gameverse::brick_breaker
