// The chess engine, as other programs drive it by UCI.
#pragma once

#include <iosfwd>

namespace gameverse::console {

/// Returns at quit, or at the end of the input.
void speakUci(std::istream &input, std::ostream &output);

} // namespace gameverse::console
