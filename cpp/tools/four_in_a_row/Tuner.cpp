#include "tools/four_in_a_row/Tuner.h"

#include "games/four_in_a_row/Solver.h"
#include "search/ShareOut.h"
#include "tools/four_in_a_row/Openings.h"

#include <cmath>
#include <iomanip>
#include <istream>
#include <ostream>

namespace gameverse::four_in_a_row {
namespace {

constexpr std::array<double, TraitCount> ruleOfThumb{8, 16, 24, 0, -64, 32, 32, 16, 8};
/// About as much of each as it takes to change the order of a few moves.
constexpr std::array<int, TraitCount> nudges{4, 4, 4, 4, 16, 10, 6, 8, 2};

/// Earlier positions would take too long, and their searches are mostly made of these.
Bitboard lesson(Random &random)
{
    return randomPosition(12 + random.below(4), random);
}

double costOf(Bitboard position, const Ordering &ordering)
{
    Solver solver({.kilobytes = 256, .ordering = ordering});
    solver.solve(position);
    return static_cast<double>(solver.budget().spent());
}

} // namespace

Tuner::Tuner() : m_weights{ruleOfThumb, ruleOfThumb} {}

void Tuner::runRound(int positions, int threads)
{
    struct Trial {
        Ordering nudge{};
        double gain = 0;
    };
    const Ordering centre = ordering();
    std::vector<Trial> trials(static_cast<std::size_t>(positions));
    shareOut(trials.size(), threads, [&](std::size_t job, std::size_t /*worker*/) {
        Random random = Random(static_cast<std::uint64_t>(m_rounds) + 1).branch(job);
        Ordering with = centre;
        Ordering against = centre;
        for (std::size_t side = 0; side < centre.size(); ++side) {
            for (std::size_t trait = 0; trait < TraitCount; ++trait) {
                const int nudge = random.below(2) == 0 ? nudges[trait] : -nudges[trait];
                trials[job].nudge[side][trait] = nudge;
                with[side][trait] += nudge;
                against[side][trait] -= nudge;
            }
        }
        // A quick position says little, however its cost changes.
        constexpr double quick = 20'000;
        const Bitboard position = lesson(random);
        const double costWith = costOf(position, with);
        const double costAgainst = costOf(position, against);
        trials[job].gain = (costAgainst - costWith) / (costAgainst + costWith + quick);
    });

    const double rate = 0.3 / (1 + m_rounds / 8.0);
    for (const Trial &trial : trials) {
        for (std::size_t side = 0; side < centre.size(); ++side) {
            for (std::size_t trait = 0; trait < TraitCount; ++trait)
                m_weights[side][trait] += rate * trial.gain * trial.nudge[side][trait];
        }
    }
    ++m_rounds;
}

Ordering Tuner::ordering() const
{
    Ordering ordering{};
    for (std::size_t side = 0; side < ordering.size(); ++side) {
        std::ranges::transform(m_weights[side], ordering[side].begin(), [](double weight) {
            return static_cast<std::int32_t>(std::lround(weight));
        });
    }
    return ordering;
}

std::ostream &operator<<(std::ostream &output, const Tuner &tuner)
{
    output << tuner.m_rounds << std::setprecision(17);
    for (const auto &side : tuner.m_weights) {
        for (const double weight : side)
            output << ' ' << weight;
    }
    return output;
}

std::istream &operator>>(std::istream &input, Tuner &tuner)
{
    input >> tuner.m_rounds;
    for (auto &side : tuner.m_weights) {
        for (double &weight : side)
            input >> weight;
    }
    return input;
}

std::uint64_t meanCostOf(const Ordering &ordering, int positions, int threads)
{
    std::atomic<std::uint64_t> total = 0;
    shareOut(static_cast<std::size_t>(positions), threads, [&](std::size_t job, std::size_t) {
        Random random = Random(0).branch(job);
        total += static_cast<std::uint64_t>(costOf(lesson(random), ordering));
    });
    return total / static_cast<std::uint64_t>(positions);
}

} // namespace gameverse::four_in_a_row
