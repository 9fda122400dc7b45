#include "tools/ladder/RatingScale.h"

#include "core/Text.h"

#include <cmath>
#include <map>

namespace gameverse::ladder {
namespace {

constexpr double randomMoversRating = 400;
constexpr double leastRating = 100;

std::map<int, int> gamesByAnchor(Batches batches)
{
    std::map<int, int> games;
    for (const Batch &batch : batches) {
        const std::string_view challenger = batch.pairing.challenger;
        if (!challenger.starts_with(anchorPrefix))
            continue;
        if (const auto rating = wholeNumber<int>(challenger.substr(anchorPrefix.size())))
            games[*rating] += batch.games();
    }
    return games;
}

} // namespace

RatingScale RatingScale::own(const RatingCurve &curve, Batches batches)
{
    return {{curve.performanceOf(randomMover, batches).value_or(0), randomMoversRating}, 1, 1};
}

std::optional<RatingScale> RatingScale::uciElo(const RatingCurve &curve, Batches batches)
{
    const std::map<int, int> anchors = gamesByAnchor(batches);
    if (anchors.empty())
        return std::nullopt;
    const auto eloOf = [&](int rating) {
        return curve.performanceOf(std::string(anchorPrefix) + std::to_string(rating), batches)
            .value();
    };
    Point mean;
    int total = 0;
    for (const auto &[rating, games] : anchors) {
        mean = {mean.elo + games * eloOf(rating), mean.rating + games * rating};
        total += games;
    }
    mean = {mean.elo / total, mean.rating / total};

    // Least squares. One game fixes a rating to about 350, and the scales are taken to agree to
    // 30%.
    constexpr double prior = (350 / 0.3) * (350 / 0.3);
    double covariance = prior;
    double variance = prior;
    for (const auto &[rating, games] : anchors) {
        covariance += games * (rating - mean.rating) * (eloOf(rating) - mean.elo);
        variance += games * (rating - mean.rating) * (rating - mean.rating);
    }
    if (covariance <= 0)
        throw std::runtime_error(
            "the weaker anchors did better than the stronger: play more games");
    const double slope = variance / covariance;

    const double weakest = anchors.begin()->first;
    const Point bend{mean.elo + (weakest - mean.rating) / slope, weakest};
    const bool sinksTooLow = weakest - slope * bend.elo < leastRating;
    return RatingScale(bend, sinksTooLow ? (weakest - leastRating) / bend.elo : slope, slope);
}

int RatingScale::operator()(double elo) const
{
    const double slope = elo < m_bend.elo ? m_slopeBelow : m_slopeAbove;
    constexpr double unit = 10; // Any more figures would be noise.
    return static_cast<int>(unit * std::round((m_bend.rating + slope * (elo - m_bend.elo)) / unit));
}

} // namespace gameverse::ladder
