// Turns games into positions, each with the share of the result that its mover could expect.
#pragma once

#include "games/draughts/Board.h"
#include "tools/draughts/GameLog.h"

namespace gameverse::draughts {

struct Sample {
    Board board;
    float share = 0; ///< From 0 for a loss to 1 for a win.
};

/// A share is TD(lambda)'s: the position's own score, blended with the later ones and the result.
/// At each ply, `lambda` of the weight is passed on. Nothing is passed over a move for variety.
/// Throws std::runtime_error if the games are not of these rules.
std::vector<Sample> samplesOf(const Rules &rules, std::span<const PlayedGame> games, double lambda);

struct ScoredShare {
    float score = 0;
    float share = 0;
};

double logistic(double logOdds);
/// The log-odds for each point of score that explain the shares best.
double steepnessOf(std::span<const ScoredShare> pairs);

} // namespace gameverse::draughts
