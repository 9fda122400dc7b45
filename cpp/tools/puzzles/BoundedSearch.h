// A search of chess or draughts that stops at its budget, with a table to fit. The analyser would
// spend longer on clearing its table than the shortest of these take.
#pragma once

#include "core/GameEntry.h"

namespace gameverse::puzzles {

/// Each line has its chances, its move and the reply.
std::vector<AnalysedLine> searchLines(const GameEntry &game, const Position &position, int lines,
                                      std::uint64_t positions);

} // namespace gameverse::puzzles
