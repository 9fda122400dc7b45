// The priors' weights as a file of little-endian 16-bit numbers.
#pragma once

#include "games/go/Priors.h"
#include "tools/support/WordFile.h"

namespace gameverse::go::training {

using Weights = std::array<std::uint16_t, Priors::weightCount>;

/// Throws unless the file holds weights for this network.
Weights readWeights(const std::filesystem::path &path);

} // namespace gameverse::go::training
