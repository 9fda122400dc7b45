#include "rating/Glicko2.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gameverse {
namespace {

/// Rating points in one unit of the system's own scale.
constexpr double scale = 400 / std::numbers::ln10;
/// Limits how fast the volatility changes.
constexpr double tau = 0.5;

double squared(double number)
{
    return number * number;
}

/// Finds the root by the Illinois method. All but the volatility are squares.
double nextVolatility(double volatility, double phiSquared, double variance, double deltaSquared)
{
    const double start = std::log(squared(volatility));
    const double surprise = deltaSquared - phiSquared - variance;
    const auto slopeAt = [&](double x) {
        const double power = std::exp(x);
        return power * (surprise - power) / (2 * squared(phiSquared + variance + power))
            - (x - start) / squared(tau);
    };

    double kept = start;
    double keptSlope = slopeAt(kept);
    double latest = surprise > 0 ? std::log(surprise) : start - tau;
    double latestSlope = slopeAt(latest);
    while (surprise <= 0 && latestSlope < 0) {
        latest -= tau;
        latestSlope = slopeAt(latest);
    }
    while (std::abs(latest - kept) > 1e-6) {
        const double next = kept + (kept - latest) * keptSlope / (latestSlope - keptSlope);
        const double nextSlope = slopeAt(next);
        if (nextSlope * latestSlope <= 0) {
            kept = latest;
            keptSlope = latestSlope;
        } else {
            keptSlope /= 2;
        }
        latest = next;
        latestSlope = nextSlope;
    }
    return std::exp(kept / 2);
}

} // namespace

Rating afterGames(const Rating &before, std::span<const RatedGame> games)
{
    double information = 0;
    double excess = 0;
    for (const RatedGame &game : games) {
        const double weight =
            1 / std::sqrt(1 + 3 * squared(game.opponentDeviation / scale / std::numbers::pi));
        // A result that was certain would have no variance to divide by.
        const double expected =
            std::clamp(expectedScore(weight * (before.value - game.opponent)), 1e-9, 1 - 1e-9);
        information += squared(weight) * expected * (1 - expected);
        excess += weight * (game.score - expected);
    }
    const double phiSquared = squared(before.deviation / scale);
    const double volatility = nextVolatility(before.volatility, phiSquared, 1 / information,
                                             squared(excess / information));
    const double variance = 1 / (1 / (phiSquared + squared(volatility)) + information);
    return {before.value + scale * variance * excess, scale * std::sqrt(variance), volatility};
}

Rating afterRest(Rating rating, double periods)
{
    rating.deviation = std::min(
        Rating::mostDeviation,
        std::sqrt(squared(rating.deviation) + periods * squared(scale * rating.volatility)));
    return rating;
}

double expectedScore(double lead)
{
    return 1 / (1 + std::exp(-lead / scale));
}

} // namespace gameverse
