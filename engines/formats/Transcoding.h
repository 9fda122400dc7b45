// Has the system turn text in an older character set into UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gameverse::formats {

inline constexpr std::string_view unknownCharacter = "\xEF\xBF\xBD";

/// The set goes by iconv's name for it. None if the system does not have it.
std::optional<std::string> transcodedToUtf8(std::string bytes, const std::string &iconvName);

} // namespace gameverse::formats
