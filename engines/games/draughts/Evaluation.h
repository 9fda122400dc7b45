// How good a quiet position looks, without searching it.
#pragma once

#include "games/draughts/Board.h"
#include "games/draughts/Weights.h"

namespace gameverse::draughts {

/// No estimate goes beyond this, so a win that is known can be scored above them all.
inline constexpr int largestLead = 3'000;

/// For the side to move, with 100 for a man.
int evaluate(const Rules &rules, const Board &board, Weights weights);
/// The same, as a processor without the instructions that count bits works it out.
int evaluatePlainly(const Rules &rules, const Board &board, Weights weights);

} // namespace gameverse::draughts
