#include "tools/go/WeightsFile.h"

#include <cstdlib>
#include <fstream>

namespace gameverse::go::training {

Weights readWeights(const std::filesystem::path &path)
{
    std::ifstream file(path, std::ios::binary);
    if (!file)
        throw std::runtime_error(path.string() + " cannot be read");
    Weights weights{};
    bool isInRange = true;
    for (std::uint16_t &weight : weights) {
        const int low = file.get();
        weight = static_cast<std::uint16_t>(low + 256 * file.get());
        isInRange =
            isInRange && std::abs(static_cast<std::int16_t>(weight)) <= Priors::largestWeight;
    }
    if (!file || file.get() != EOF || !isInRange)
        throw std::runtime_error(path.string() + " does not hold weights for this network");
    return weights;
}

void writeWeights(const std::filesystem::path &path, const Weights &weights)
{
    const std::filesystem::path draft = path.string() + ".part";
    std::ofstream file(draft, std::ios::binary);
    for (const std::uint16_t weight : weights)
        file.put(static_cast<char>(weight % 256)).put(static_cast<char>(weight / 256));
    file.close();
    if (!file)
        throw std::runtime_error(draft.string() + " cannot be written");
    std::filesystem::rename(draft, path);
}

} // namespace gameverse::go::training
