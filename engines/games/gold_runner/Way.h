// The way from the runner to a place, as the keys of a game in steps.
#pragma once

#include "games/gold_runner/Runner.h"

#include <functional>

namespace gameverse::gold_runner {

/// One key, pressed some times over. A fall takes no key, so it is no leg.
struct Leg {
    Order order;
    int times = 1;
};

struct Way {
    Spot goal;
    std::vector<Leg> legs;
};

/// The shortest way to a goal from which there is also a way back. It heeds no guard, and digs
/// only one hole at a time, which leaves the deep cuts for the player to work out.
std::optional<Way> wayTo(const Ground &ground, Spot from, const std::function<bool(Spot)> &isGoal);

} // namespace gameverse::gold_runner
