// Turns the curve's Elo, which counts from skill 0, into the ratings that players see.
#pragma once

#include "tools/ladder/RatingCurve.h"

namespace gameverse::ladder {

class RatingScale {
public:
    /// Our own scale, on which a random mover has 400.
    static RatingScale own(const RatingCurve &curve, Batches batches);
    /// Stockfish's, by a straight line through the anchors. Below the weakest of them it is
    /// squeezed as far as it must be to give skill 0 a rating of 100. Nothing without anchor games.
    static std::optional<RatingScale> uciElo(const RatingCurve &curve, Batches batches);

    int operator()(double elo) const;

private:
    struct Point {
        double elo = 0;
        double rating = 0;
    };

    RatingScale(Point bend, double slopeBelow, double slopeAbove)
        : m_bend(bend)
        , m_slopeBelow(slopeBelow)
        , m_slopeAbove(slopeAbove)
    {}

    Point m_bend;
    double m_slopeBelow;
    double m_slopeAbove;
};

} // namespace gameverse::ladder
