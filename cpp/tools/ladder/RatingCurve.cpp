#include "tools/ladder/RatingCurve.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace gameverse::ladder {
namespace {

using Slopes = RatingCurve::Slopes;
constexpr std::size_t pieces = RatingCurve::pieces;

constexpr double logitsPerElo = std::numbers::ln10 / 400;
// The priors, on the logarithms of the slopes in Elo for each point of skill.
constexpr double usualLogSlope = 0.5;
constexpr double spreadOfMean = 1.0;
constexpr double spreadOfChange = 0.25;

/// The gradient of the log-posterior and its Fisher information, whose quotient is Newton's step.
struct NewtonSystem {
    Slopes gradient{};
    std::array<Slopes, pieces> information{};

    /// Adds a term that depends on the pieces from `first` to before `last`, so strongly on each.
    void add(const Slopes &dependence, std::pair<std::size_t, std::size_t> range, double pull,
             double weight)
    {
        for (std::size_t row = range.first; row < range.second; ++row) {
            gradient[row] += pull * dependence[row];
            for (std::size_t column = range.first; column < range.second; ++column)
                information[row][column] += weight * dependence[row] * dependence[column];
        }
    }

    void addPriors(const Slopes &logSlopes)
    {
        Slopes even{};
        even.fill(1.0 / pieces);
        const double mean = std::reduce(logSlopes.begin(), logSlopes.end()) / pieces;
        constexpr double meansWeight = 1 / (spreadOfMean * spreadOfMean);
        add(even, {0, pieces}, (usualLogSlope - mean) * meansWeight, meansWeight);

        constexpr double weight = 1 / (spreadOfChange * spreadOfChange);
        for (std::size_t piece = 1; piece < pieces; ++piece) {
            Slopes change{};
            change[piece - 1] = -1;
            change[piece] = 1;
            add(change, {piece - 1, piece + 1}, (logSlopes[piece - 1] - logSlopes[piece]) * weight,
                weight);
        }
    }

    void addGames(const Batch &batch, const Slopes &logSlopes)
    {
        constexpr Skill width = RatingCurve::pieceWidth;
        const Skill lower = batch.pairing.defender;
        const Skill upper = batch.pairing.highestSkill();
        const std::pair range{static_cast<std::size_t>(lower / width),
                              static_cast<std::size_t>((upper + width - 1) / width)};
        Slopes logits{};
        for (std::size_t piece = range.first; piece < range.second; ++piece) {
            const Skill start = static_cast<Skill>(piece) * width;
            const Skill covered = std::min(upper, start + width) - std::max(lower, start);
            logits[piece] = covered * std::exp(logSlopes[piece]) * logitsPerElo;
        }
        const double score = scoreAhead(std::reduce(logits.begin(), logits.end()) / logitsPerElo);
        add(logits, range, batch.points() - batch.games() * score,
            batch.games() * score * (1 - score));
    }

    /// By Gaussian elimination. The priors make the matrix positive definite, so it needs no
    /// pivots.
    Slopes solve()
    {
        for (std::size_t pivot = 0; pivot < pieces; ++pivot) {
            for (std::size_t row = 0; row < pieces; ++row) {
                if (row == pivot)
                    continue;
                const double factor = information[row][pivot] / information[pivot][pivot];
                for (std::size_t column = pivot; column < pieces; ++column)
                    information[row][column] -= factor * information[pivot][column];
                gradient[row] -= factor * gradient[pivot];
            }
        }
        for (std::size_t row = 0; row < pieces; ++row)
            gradient[row] /= information[row][row];
        return gradient;
    }
};

/// As logarithms, so that the curve can only rise.
Slopes likeliestLogSlopes(Batches batches)
{
    constexpr int mostSteps = 60;
    constexpr double longestStep = 0.5;
    constexpr double settled = 1e-3;
    Slopes logSlopes{};
    logSlopes.fill(usualLogSlope);
    for (int count = 0; count < mostSteps; ++count) {
        NewtonSystem system;
        system.addPriors(logSlopes);
        for (const Batch &batch : batches) {
            if (batch.pairing.challengersSkill())
                system.addGames(batch, logSlopes);
        }
        const Slopes step = system.solve();
        const auto [least, most] = std::ranges::minmax(step);
        const double length = std::max(-least, most);
        if (length < settled)
            break;
        // Where the curve is flat, full steps would swing to and fro.
        const double share = std::min(longestStep / length, 10.0 / (10 + count));
        for (std::size_t piece = 0; piece < pieces; ++piece)
            logSlopes[piece] += share * step[piece];
    }
    return logSlopes;
}

} // namespace

double scoreAhead(double lead)
{
    return 1 / (1 + std::exp(-lead * logitsPerElo));
}

double leadScoring(double score)
{
    return std::log(score / (1 - score)) / logitsPerElo;
}

RatingCurve::RatingCurve(Batches batches) : m_ratings{0}
{
    for (const double logSlope : likeliestLogSlopes(batches)) {
        for (Skill step = 0; step < pieceWidth; ++step)
            m_ratings.push_back(m_ratings.back() + std::exp(logSlope));
    }
}

double RatingCurve::at(Skill skill) const
{
    return m_ratings.at(static_cast<std::size_t>(skill));
}

Skill RatingCurve::skillAt(double rating) const
{
    const auto nearest = std::ranges::min_element(
        m_ratings, {}, [&](double known) { return std::abs(known - rating); });
    return static_cast<Skill>(nearest - m_ratings.begin());
}

std::optional<double> RatingCurve::performanceOf(std::string_view challenger, Batches batches,
                                                 double drawsWorth) const
{
    std::vector<Batch> own;
    std::ranges::copy_if(batches, std::back_inserter(own), [&](const Batch &batch) {
        return batch.pairing.challenger == challenger;
    });
    if (own.empty())
        return std::nullopt;
    const auto surplusAt = [&](double rating) {
        // Half a point from one more game keeps a clean sweep finite.
        double surplus = 0.5 - scoreAhead(rating - at(own.back().pairing.defender));
        for (const Batch &batch : own)
            surplus += batch.score.wins + drawsWorth * batch.score.draws
                - batch.games() * scoreAhead(rating - at(batch.pairing.defender));
        return surplus;
    };
    constexpr double farBeyond = 4'000;
    double low = -farBeyond;
    double high = at(fullSkill) + farBeyond;
    while (high - low > 0.1) {
        const double middle = std::midpoint(low, high);
        (surplusAt(middle) > 0 ? low : high) = middle;
    }
    return low;
}

} // namespace gameverse::ladder
