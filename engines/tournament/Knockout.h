// A seeded bracket. A drawn game is replayed once, and after two draws the higher seed goes on.
#pragma once

#include "tournament/Pairing.h"

namespace gameverse::knockout {

int roundsFor(int entrants);
/// The top seeds have any byes, and meet each other as late as can be.
Pairings firstRound(int entrants);
/// None until that tie is settled.
std::optional<int> winnerOf(const Pairings &pairings, int round, int board);
/// The replays that are due, or else the next round once the last is settled.
Pairings next(const Pairings &pairings);

} // namespace gameverse::knockout
