// The `review` command. Its form is public: see docs/commands.md.
#pragma once

#include "console/GameSource.h"

namespace gameverse::console {

/// Reviews the file's first game. False if that game is bad, and throws RefusedInput if the whole
/// file is.
bool printReview(const GameSource &source, std::ostream &output, std::ostream &errors);

} // namespace gameverse::console
