// A match laid out turn by turn, to be looked back at.
#pragma once

#include "match/Match.h"

namespace gameverse {

/// The start of a round, or the position after a turn.
struct Frame {
    int round = 1;
    int number = 0;          ///< Its move's, as players of the game would write it.
    std::vector<Step> steps; ///< A player's move and the chance steps after it.
    Position position;       ///< Nothing in it is hidden.
};

std::vector<Frame> framesOf(const Match &match);

/// Gives each frame that has a move its number.
void numberMoves(const GameEntry &game, std::vector<Frame> &frames);

} // namespace gameverse
