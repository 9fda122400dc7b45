// Chains, ataris and the likely score, for a player who asks.
#pragma once

#include "core/Insight.h"

namespace gameverse::go {

Insight insight();

} // namespace gameverse::go
