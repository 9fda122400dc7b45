// The priors' weights as a file of little-endian 16-bit numbers.
#pragma once

#include "games/go/Priors.h"

#include <filesystem>

namespace gameverse::go::training {

using Weights = std::array<std::uint16_t, Priors::weightCount>;

/// Throws unless the file holds weights for this network.
Weights readWeights(const std::filesystem::path &path);
/// The file appears whole or not at all.
void writeWeights(const std::filesystem::path &path, const Weights &weights);

} // namespace gameverse::go::training
