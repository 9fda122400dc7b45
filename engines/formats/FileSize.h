// The refusal of a file that is too large to read.
#pragma once

#include "core/Message.h"

#include <cstdint>

namespace gameverse::formats {

/// The limit is a whole number of mebibytes.
inline std::optional<Refusal> refusalOfSize(std::uintmax_t bytes, std::size_t limit)
{
    if (bytes <= limit)
        return std::nullopt;
    return Refusal{
        phrase("Files", "The file is larger than %1 MB.").with(static_cast<int>(limit >> 20U))};
}

} // namespace gameverse::formats
