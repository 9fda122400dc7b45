#include "games/go/Priors.h"

#include "games/go/PowerOfTwo.h"

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace gameverse::go {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): Data.cmake defines it, and its size is the file's.
extern const std::uint16_t priorWeights[];
extern const std::size_t priorWeightsCount;

Priors::Priors() : m_weights(priorWeights, weightCount)
{
    if (priorWeightsCount != weightCount)
        throw std::logic_error("Priors.weights was not trained for these features");
}

float Priors::scoreOf(const Features::Inputs &inputs) const
{
    std::array<std::uint16_t, units> sums{};
    for (const std::size_t input : inputs) {
        // Without the copy, GCC interleaves two rows and then makes no vector code of them.
        std::array<std::uint16_t, units> row;
        std::ranges::copy(m_weights.subspan(input * units, units), row.begin());
        for (std::size_t unit = 0; unit < units; ++unit)
            sums[unit] = static_cast<std::uint16_t>(sums[unit] + row[unit]);
    }
    const auto outputs = m_weights.last<units>();
    int score = 0;
    for (std::size_t unit = 0; unit < units; ++unit) {
        score += std::max<std::int16_t>(static_cast<std::int16_t>(sums[unit]), 0)
            * static_cast<std::int16_t>(outputs[unit]);
    }
    return static_cast<float>(score) / (scale * scale);
}

std::vector<Prior> Priors::of(std::span<const Point> moves, const Features &features) const
{
    std::vector<Prior> priors;
    priors.reserve(moves.size() + 1); // The caller may add a pass.
    float best = std::numeric_limits<float>::lowest();
    for (const Point move : moves) {
        priors.push_back({move, scoreOf(features.of(move))});
        best = std::max(best, priors.back().share);
    }
    constexpr float hopeless = -24;
    float sum = 0;
    for (Prior &prior : priors) {
        prior.share = powerOfTwo(std::max(prior.share - best, hopeless));
        sum += prior.share;
    }
    for (Prior &prior : priors)
        prior.share /= sum;
    return priors;
}

} // namespace gameverse::go
