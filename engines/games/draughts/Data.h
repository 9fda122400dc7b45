// The files that Data.cmake compiles in.
#pragma once

#include "games/draughts/Rules.h"

#include <span>

namespace gameverse::draughts {

/// As Weights reads them.
std::span<const std::uint16_t> weightsData(const Rules &rules);
/// As EndgameTable reads it.
std::span<const std::uint16_t> endgameData(const Rules &rules);

} // namespace gameverse::draughts
