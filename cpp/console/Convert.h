// The convert command: a PGN, PDN or SGF file, written again in standard form.
#pragma once

#include "console/GameSource.h"

namespace gameverse::console {

/// False if a game was bad, and so left out. Throws RefusedInput if nothing could be written.
/// A target of "-" is the output stream.
bool convertGames(const GameSource &source, const std::string &target, std::ostream &output,
                  std::ostream &errors);

} // namespace gameverse::console
