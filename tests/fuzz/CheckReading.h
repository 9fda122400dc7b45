// What must hold of anything that a reader returns, whatever it was given.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace gameverse::testing {

/// Aborts, saying why, if it does not.
void checkReading(std::span<const std::uint8_t> bytes, std::string_view fileName);

} // namespace gameverse::testing
