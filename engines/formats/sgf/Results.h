// SGF's result, which files write in their own words and languages.
#pragma once

#include "core/Side.h"

#include <optional>
#include <string>
#include <string_view>

namespace gameverse::formats {

struct SgfResult {
    Result result = Result::Ongoing;
    std::string text; ///< As the standard has it, such as "W+R".
};

/// None if it is not understood.
std::optional<SgfResult> sgfResultIn(std::string_view text);

} // namespace gameverse::formats
