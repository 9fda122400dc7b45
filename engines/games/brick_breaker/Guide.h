// The audio guide: pulses that say where the most urgent ball will arrive, and how near it is.
#pragma once

#include "games/brick_breaker/Ball.h"
#include "games/brick_breaker/Paddle.h"
#include "realtime/Simulation.h"

namespace gameverse::brick_breaker {

class Guide {
public:
    /// Call it every step. It pulses while a ball is in flight that can still be returned: at once,
    /// and then faster as that ball comes nearer.
    std::optional<solo::Event> step(std::span<const Ball> balls, const Wall &wall,
                                    const Paddle &paddle);

private:
    int m_stepsToWait = 0;
};

} // namespace gameverse::brick_breaker
