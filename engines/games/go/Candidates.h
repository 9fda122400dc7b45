// Which moves deserve thought: fewer in the opening, and at the end only what is unfinished.
#pragma once

#include "games/go/Go.h"
#include "games/go/Survey.h"

namespace gameverse::go {

/// The legal stones that fill no eye.
std::vector<Point> sensibleStones(const Go &game);
/// Those, but early on only corners, sides and answers to nearby stones.
std::vector<Point> candidateStones(const Go &game);
/// Those, but only a third of them for each side's first stone, so that openings vary.
std::vector<Point> variedCandidates(const Go &game, Random random);
/// Those of the points that neither side has walled in yet.
std::vector<Point> openPointsAmong(std::vector<Point> points, const Board &board);

/// What is left to do before the mover can pass.
struct Unfinished {
    Unfinished(const Go &game, const Survey &survey, const std::vector<Point> &candidates);

    bool isNothing() const { return points.empty() && !hasStonesToCapture; }

    /// The candidates that are neutral or in doubt, or that help to capture those stones.
    std::vector<Point> points;
    /// The other side has dead stones, and may not agree that they are.
    bool hasStonesToCapture = false;
};

} // namespace gameverse::go
