// Fits the priors' network to the search's visits, by Adam on their cross-entropy.
#pragma once

#include "tools/go/Record.h"
#include "tools/go/WeightsFile.h"

namespace gameverse::go::training {

/// A position, and the share of the visits that each move should get.
struct Lesson {
    Board board;
    std::optional<Ownership> ownership;
    std::vector<Point> moves;
    std::vector<float> shares;
};

std::vector<Lesson> lessonsOf(GameId game, const std::vector<Ply> &plies);

/// From small random weights. Each epoch sees every lesson once, in one of its symmetries.
Weights fit(const std::vector<Lesson> &lessons, int epochs);

struct Grade {
    double bits = 0;    ///< The mean cross-entropy.
    double matches = 0; ///< How often the likeliest move was the most visited.
};

Grade gradeOf(const Priors &priors, const std::vector<Lesson> &lessons);

} // namespace gameverse::go::training
