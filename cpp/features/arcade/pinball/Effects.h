// What is there only for show: sparks, trails and meteors. Reduced Motion has none of it.
#pragma once

#include "features/arcade/pinball/Palette.h"
#include "features/arcade/pinball/Sprites.h"
#include "games/pinball/Pinball.h"

namespace gameverse::pinball {

void paintEffects(const Sprites &sprites, const Palette &palette, const Pinball &game,
                  double fraction);

} // namespace gameverse::pinball
