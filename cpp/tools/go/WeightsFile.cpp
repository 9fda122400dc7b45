#include "tools/go/WeightsFile.h"

#include <algorithm>
#include <cstdlib>

namespace gameverse::go::training {

Weights readWeights(const std::filesystem::path &path)
{
    const Words words = readWords(path);
    const auto isInRange = [](std::uint16_t word) {
        return std::abs(static_cast<std::int16_t>(word)) <= Priors::largestWeight;
    };
    if (words.size() != Priors::weightCount || !std::ranges::all_of(words, isInRange))
        throw std::runtime_error(path.string() + " does not hold weights for this network");
    Weights weights{};
    std::ranges::copy(words, weights.begin());
    return weights;
}

} // namespace gameverse::go::training
