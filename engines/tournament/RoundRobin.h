// Everyone meets everyone once.
#pragma once

#include "tournament/Pairing.h"

namespace gameverse::round_robin {

int roundsFor(int entrants);
/// Every round's, by the circle method. Nobody has one side more than once oftener than the other.
Pairings schedule(int entrants);

} // namespace gameverse::round_robin
