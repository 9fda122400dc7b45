// Players with like scores meet, and no two meet twice.
#pragma once

#include "tournament/Pairing.h"

namespace gameverse::swiss {

/// Enough to leave one player with every win.
int fewestRounds(int entrants);
/// Up to half the field, a next round can always be paired, unless players withdraw.
int mostRounds(int entrants);

/// The next round among those players. Empty if any two of them would have to meet again.
Pairings next(const Pairings &earlier, std::vector<int> players);

} // namespace gameverse::swiss
