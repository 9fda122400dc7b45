// The text of an SGF file that is not in Unicode.
#pragma once

#include "formats/Encoding.h"

namespace gameverse::formats {

/// Each game is read as its CA says, and those without one as uchardet says.
DecodedText decodedByCharsets(std::string_view bytes);

/// Of valid UTF-8. A short Chinese or Korean name can be that by chance.
bool alsoFitsItsCharset(std::string_view bytes);

} // namespace gameverse::formats
