// The command `pack`.
#pragma once

#include <iosfwd>
#include <string>

namespace gameverse::console {

/// False when the file is refused. Then no question is written.
bool printPack(const std::string &path, const std::string &encoding, std::ostream &output,
               std::ostream &errors);

} // namespace gameverse::console
