// The selective search's scores: estimates around zero, and wins and losses by their distance.
#pragma once

#include <algorithm>
#include <cmath>

namespace gameverse::scores {

inline constexpr int mostPlies = 100;
inline constexpr int largestEstimate = 20'000;
inline constexpr int win = 30'000;
inline constexpr int infinite = win + 1;

constexpr int lossIn(int plies)
{
    return plies - win;
}
constexpr bool isWin(int score)
{
    return score > win - 1'000;
}
constexpr bool isLoss(int score)
{
    return isWin(-score);
}
constexpr bool isDecided(int score)
{
    return isWin(score) || isLoss(score);
}
/// Of a decided score.
constexpr int pliesToEnd(int score)
{
    return win - std::max(score, -score);
}

/// The same result, as seen from so many plies earlier.
constexpr int delayed(int score, int plies)
{
    if (!isDecided(score))
        return score;
    return score > 0 ? score - plies : score + plies;
}

/// Moves an estimate, and leaves a result as it is.
constexpr int shifted(int score, int amount)
{
    return isDecided(score) ? score : score + amount;
}

/// The mover's share of the result, which is 0 or 100 only when that is decided. A clear lead is
/// the score that is worth 85.
inline int chancesOf(int score, int clearLead)
{
    if (isDecided(score))
        return score > 0 ? 100 : 0;
    // Unlike exp, a square root is rounded alike on every computer.
    const double length = std::sqrt(score * score + clearLead * clearLead);
    return std::clamp(50 + static_cast<int>(std::lround(50 * score / length)), 1, 99);
}

/// Only scores strictly between the two ends need to be exact.
struct Window {
    int alpha = -infinite;
    int beta = infinite;

    /// Asks only whether a score is higher than this one.
    static constexpr Window above(int score) { return {score, score + 1}; }

    constexpr bool isNull() const { return beta - alpha == 1; }
    constexpr Window forOpponent() const { return {-beta, -alpha}; }
};

} // namespace gameverse::scores
