// A level as it begins, read from its text.
#pragma once

#include "games/brick_breaker/Powers.h"
#include "games/brick_breaker/Wall.h"

namespace gameverse::brick_breaker {

struct Layout {
    /// Throws std::logic_error if the text is not a level.
    explicit Layout(std::string_view text);

    Wall wall;
    double ballSpeed = 0;
    std::vector<Power> gifts; ///< The bonus bricks deal these out in a shuffled order.
};

std::vector<Layout> builtInLayouts();

} // namespace gameverse::brick_breaker
