// The text of an SGF file that is not in Unicode.
#pragma once

#include "formats/Encoding.h"

namespace gameverse::formats {

/// Each game is read as its CA says, and those without one as uchardet says.
DecodedText decodedByCharsets(std::string_view bytes);

} // namespace gameverse::formats
