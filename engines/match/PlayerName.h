// The one rule for what a player or a profile may be called.
#pragma once

#include "core/Message.h"

#include <optional>
#include <string_view>

namespace gameverse {

/// In UTF-16 code units, as stored names have always been measured.
inline constexpr int longestName = 24;

/// What is wrong with a name that has been trimmed, if anything.
std::optional<Refusal> checkPlayerName(std::string_view utf8);

} // namespace gameverse
