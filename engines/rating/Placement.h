// Finds a player's strength in few games, on a ladder that may be thousands of points long.
#pragma once

#include "rating/Glicko2.h"
#include "rating/Pool.h"

namespace gameverse {

/// The strength that the player is as likely to be above as below. With no games it is the
/// guess. Glicko-2 alone takes twenty wins in a row to climb a thousand points.
double likeliestStrength(const Pool &pool, double guess, std::span<const RatedGame> games);

} // namespace gameverse
