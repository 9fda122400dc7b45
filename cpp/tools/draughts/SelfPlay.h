// Games of the engine against itself: to learn from, and to compare two sets of weights.
#pragma once

#include "games/draughts/Rules.h"
#include "games/draughts/Weights.h"
#include "tools/draughts/GameLog.h"

namespace gameverse::draughts {

/// The games follow from the seed, however many threads play them.
struct Series {
    const Rules *rules = &international;
    std::size_t games = 1'000;
    std::uint64_t positions = 1'000; ///< For a move, roughly.
    std::uint64_t seed = 1;
    unsigned threads = 1;
};

/// Adds games to the file until it has them all.
void playAlone(const Series &series, Weights weights, const std::filesystem::path &log);

/// The challenger's.
struct MatchScore {
    int wins = 0;
    int draws = 0;
    int losses = 0;
};

/// Each opening is played from both sides.
MatchScore playMatch(const Series &series, Weights challenger, Weights defender);

} // namespace gameverse::draughts
