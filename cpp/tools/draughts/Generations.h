// Learns weights from nothing but material: each generation plays itself, and teaches the next.
#pragma once

#include "games/draughts/Rules.h"

#include <filesystem>
#include <iosfwd>

namespace gameverse::draughts {

struct Course {
    const Rules *rules = &international;
    std::filesystem::path folder;
    int generations = 1;
    std::size_t firstGames = 1'000; ///< Later generations play more, and search more.
    unsigned threads = 1;
};

/// Goes on from what the folder holds. Generation N leaves VARIANT-N.games, which were played with
/// the weights before it, and VARIANT-N.weights.
void learn(const Course &course, std::ostream &progress);

} // namespace gameverse::draughts
