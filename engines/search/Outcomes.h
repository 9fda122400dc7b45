// How the small games' searches score a finished game.
#pragma once

#include "search/Heuristic.h"

#include <cstdlib>

namespace gameverse::outcomes {

inline constexpr int win = 10'000'000;
/// No heuristic's score comes near it.
inline constexpr int decisive = win / 2;
inline constexpr int infinity = 2 * win;

/// A sooner win is better, or in a game of points a wider one.
template <BoardGame Game>
int scoreOf(Side side, const Game &game, [[maybe_unused]] int ply)
{
    if (game.result() == Result::Draw)
        return 0;
    const int sign = game.result() == winFor(side) ? 1 : -1;
    if constexpr (CountsPoints<Game>)
        return sign * win + PointsLead::score(game, side);
    else
        return sign * (win - ply);
}

/// A win or a loss stays as it is.
inline int shifted(int score, int by)
{
    return std::abs(score) < decisive ? score + by : score;
}

} // namespace gameverse::outcomes
