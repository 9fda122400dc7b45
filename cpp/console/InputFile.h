// Reads a file that the command line names.
#pragma once

#include "formats/Encoding.h"

#include <cstdint>

namespace gameverse::console {

using SizeCheck = std::optional<Refusal> (*)(std::uintmax_t bytes);

/// Throws RefusedInput, as contentOf() does for a file that is too large or cannot be read.
[[noreturn]] void refuseFile(const std::string &path, const std::string &cause);

std::string contentOf(const std::string &path, SizeCheck refusalOf);

/// A line for standard error, or nothing where the encoding is in no doubt.
std::string noticeOfEncoding(const std::string &path, const Decoding &decoding);

} // namespace gameverse::console
