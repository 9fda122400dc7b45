// The `analyse` command. Its form is public: see docs/commands.md.
#pragma once

#include "core/GameEntry.h"

#include <iosfwd>

namespace gameverse::console {

inline constexpr int mostThreads = 256;

int coreCount();

struct AnalyseOptions {
    int lines = 1;
    int threads = coreCount();
    std::optional<int> depth;
    std::optional<int> milliseconds;
    std::optional<std::uint64_t> positions;
};

/// Prints reports until one reaches a limit, there is no more to find, or the output fails.
/// Throws RefusedInput if there is no move to analyse.
void printAnalysis(const GameEntry &game, const Position &position, const AnalyseOptions &options,
                   std::ostream &output);

} // namespace gameverse::console
