// What a search is asked: which moves to weigh, and at what komi.
#pragma once

#include "games/go/Go.h"
#include "games/go/Survey.h"

namespace gameverse::go {

struct Question {
    std::vector<Point> candidates;      ///< Legal moves, at least one. noPoint is the pass.
    PointSet favoured;                  ///< These win a close call.
    double extraKomi = 0;               ///< The search plays as though White had this much more.
    std::optional<Ownership> ownership; ///< Tells the priors what is at stake.
};

/// About those stones, and the pass if there is little else or it wins.
Question questionAbout(const Go &game, std::vector<Point> stonesToTry);
/// The same, with what a survey adds.
Question questionAbout(const Go &game, std::vector<Point> stonesToTry, const Survey &survey);

/// The survey that goes before a search of so many playouts.
Survey surveyFor(const Go &game, int playouts, Random random, const std::stop_token &stop = {});

} // namespace gameverse::go
