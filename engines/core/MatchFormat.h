// How many rounds make a match.
#pragma once

#include "core/Message.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace gameverse {

enum class MatchFormat : std::uint8_t { Single, BestOf3, BestOf5, FirstTo5, TwoRounds };

std::string_view keyOf(MatchFormat format);
Message nameOf(MatchFormat format);
std::optional<MatchFormat> formatWithKey(std::string_view key);
/// None where the points of all the rounds decide.
int winsNeeded(MatchFormat format);

} // namespace gameverse
