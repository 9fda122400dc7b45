// Whether a set of players can all be paired off.
#pragma once

#include <functional>
#include <span>

namespace gameverse {

/// The relation must be symmetric. It takes cubic time, where trying pairs can take exponential.
bool canPairOff(std::span<const int> players, const std::function<bool(int, int)> &mayMeet);

} // namespace gameverse
