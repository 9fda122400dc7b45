// A match of any two-sided game between two computer players, with nobody watching.
#pragma once

#include "core/GameEntry.h"
#include "match/MatchRecord.h"

namespace gameverse {

struct ComputersMatch {
    const GameEntry *game = nullptr;
    std::string variant;
    PerSide<const Opponent *> players;
    std::uint64_t seed = 0;

    struct Ending {
        Result result = Result::Ongoing;   ///< It stays so if the match is stopped.
        std::optional<MatchRecord> record; ///< A board game's.
    };

    /// It goes as the window's match of that seed does.
    Ending play(const std::stop_token &stop = {}) const;
};

/// A board game, Subwords or Ping Pong.
bool isTwoSided(const GameEntry &game);

} // namespace gameverse
