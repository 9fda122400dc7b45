// Elo against skill, fitted to games by maximum likelihood. A draw counts as half a win.
#pragma once

#include "tools/ladder/Journal.h"

namespace gameverse::ladder {

/// The score of a player who is so many Elo ahead, and the reverse.
double scoreAhead(double lead);
double leadScoring(double score);

/// It rises in straight pieces from 0 at skill 0. A penalty on each change of slope keeps it
/// smooth, so it needs few games where they are dear, and goes nearly straight on where there are
/// none.
class RatingCurve {
public:
    static constexpr Skill pieceWidth = 25;
    static constexpr std::size_t pieces = fullSkill / pieceWidth;
    using Slopes = std::array<double, pieces>;

    /// From the games between skills.
    explicit RatingCurve(Batches batches);

    double at(Skill skill) const;
    /// The skill that is rated nearest to that.
    Skill skillAt(double rating) const;

    /// The rating of a challenger that has no skill, from its games against those that have. A draw
    /// counts for `drawsWorth`. Nothing if it has not played.
    std::optional<double> performanceOf(std::string_view challenger, Batches batches,
                                        double drawsWorth = 0.5) const;

private:
    std::vector<double> m_ratings; ///< By skill.
};

} // namespace gameverse::ladder
