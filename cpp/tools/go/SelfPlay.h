// The engine's games against itself, from which its priors are learned.
#pragma once

#include "games/go/Priors.h"

#include <filesystem>
#include <map>

namespace gameverse::go::training {

struct SelfPlay {
    std::map<int, int> games; ///< How many on each size of board.
    int playouts = 0;
    std::uint64_t seed = 0;
};

/// Plays what the journal lacks of those games. A kill loses one move on each thread.
void playGames(const SelfPlay &plan, const Priors &priors, const std::filesystem::path &journal,
               int threads);

} // namespace gameverse::go::training
