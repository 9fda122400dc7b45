// Makes runs of the solo games. All but isListed() throw std::out_of_range for any other game.
#pragma once

#include "features/arcade/painting/FieldPainter.h"

namespace gameverse::solo {

Run newRun(std::string_view gameKey, const Setup &setup);
/// A moment of real play that pictures the game.
Run showcaseOf(std::string_view gameKey);
std::vector<ControlHelp> keysOf(std::string_view gameKey, std::string_view pace);
ByEar byEarOf(std::string_view gameKey);
bool isListed(std::string_view gameKey);

} // namespace gameverse::solo
