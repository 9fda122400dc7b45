// Which pieces there are to ask for, and which of them can be taken.
#pragma once

#include "core/Insight.h"

namespace gameverse::draughts {

Insight insight();

} // namespace gameverse::draughts
