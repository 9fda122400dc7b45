// How the computer ends a game: when it passes back, resigns, and accepts the dead stones.
#pragma once

#include "core/Advice.h"
#include "games/go/Go.h"
#include "games/go/Survey.h"

namespace gameverse::go {

/// The mover's, were the board counted now without those stones: 0, 50 or 100.
int chancesWithout(const Go &game, const PointSet &dead);
/// The mover's in a survey's playouts, from 0 to 100.
int chancesIn(const Survey &survey, const Go &game);

/// Whether a pass would end the game at once, in the mover's favour.
bool winsByPassing(const Go &game);
/// Whether the other side has passed, and a mover with those chances would win the agreed count.
bool claimsWin(const Go &game, int chances, const std::stop_token &stop);
/// Whether the other side has passed, and a mover with those chances should stop trying.
bool concedes(const Go &game, int chances);
/// Whether the mover would lose clearly even with every point that is still in doubt.
bool isHopeless(const Go &game, Random random, const std::stop_token &stop);

/// Agrees to marks that are no worse for the result than its own, and otherwise plays on.
Analysis<Move> answerToMarks(const Go &game, const std::stop_token &stop);

} // namespace gameverse::go
