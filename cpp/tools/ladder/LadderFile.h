// Writes a ladder into engines/catalogue/Ladders.inc.
#pragma once

#include "tools/ladder/Placement.h"

namespace gameverse::ladder {

/// The other ladders' rows stay. Throws std::runtime_error if the file cannot be written, or is
/// some other file.
void writeLadder(const FittedLadder &ladder, const std::filesystem::path &path);

} // namespace gameverse::ladder
