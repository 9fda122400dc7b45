// All that is needed to play a match again from its start.
#pragma once

#include "core/GameSetup.h"
#include "core/MatchFormat.h"
#include "core/Side.h"

#include <chrono>
#include <string>
#include <vector>

namespace gameverse {

/// How the last round ended, if not by a move. It is the player to move who is late or resigns.
enum class RoundEnding : std::uint8_t { None, DrawAgreed, OutOfTime, Resigned };

struct MatchRecord {
    std::string gameKey;
    std::string variant; ///< Empty in a game that has none.
    MatchFormat format = MatchFormat::Single;
    GameOptions options;
    std::uint64_t seed = 0;
    std::string startPosition;                    ///< Empty for the usual one.
    std::vector<std::vector<std::string>> rounds; ///< The steps of each, chance steps included.
    RoundEnding ending = RoundEnding::None;
    std::optional<PerSide<std::chrono::milliseconds>> timeLeft; ///< Where there is a clock.

    /// It goes on from the moves of a file.
    bool isFromFile() const { return options.contains(option::givenMoves); }

    bool operator==(const MatchRecord &) const = default;
};

} // namespace gameverse
