// A match laid out turn by turn, to be looked back at.
#pragma once

#include "match/Match.h"

namespace gameverse {

/// The start of a round, or the position after a turn.
struct Frame {
    int round = 1;
    int turn = 0;            ///< From 1 in each round, and 0 for its start.
    std::vector<Step> steps; ///< A player's move and the chance steps after it.
    Position position;       ///< Nothing in it is hidden.
};

std::vector<Frame> framesOf(const Match &match);

} // namespace gameverse
