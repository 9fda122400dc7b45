// The Go engine, as other programs drive it by GTP.
#pragma once

#include <iosfwd>

namespace gameverse::console {

/// Returns at quit, or at the end of the input.
void speakGtp(std::istream &input, std::ostream &output);

} // namespace gameverse::console
