// Which pieces there are to ask for, and which of them are in danger.
#pragma once

#include "core/Insight.h"

namespace gameverse::chess {

Insight insight();

} // namespace gameverse::chess
