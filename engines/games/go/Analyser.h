// Go's streaming analysis: every thread grows the same tree, in rounds with a report after each.
#pragma once

#include "core/Analyser.h"

namespace gameverse::go {

/// GameEntry::analyse. It counts playouts as positions, and its depth is that of its longest line.
void analyse(const Position &position, const AnalysisRequest &request,
             const AnalysisListener &listener);

} // namespace gameverse::go
