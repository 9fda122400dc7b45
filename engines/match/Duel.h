// Games between two computer players, to measure one against the other.
#pragma once

#include "match/Match.h"

namespace gameverse {

struct DuelScore {
    int wins = 0;
    int draws = 0;
    int losses = 0;
};

struct Duel {
    const GameEntry *game = nullptr;
    std::string variant;
    MoveChooser challenger; ///< Moves first in the first game, and in every other one after it.
    MoveChooser defender;
    int games = 0;
    std::uint64_t seed = 0;
};

/// Plays the round to its end or a resignation. Throws std::logic_error on an illegal move.
void playOut(Match &match, const PerSide<MoveChooser> &players);

/// The challenger's score.
DuelScore fight(const Duel &duel);

} // namespace gameverse
