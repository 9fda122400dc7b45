// All that is needed to play a match again from its start.
#pragma once

#include "core/GameSetup.h"
#include "core/MatchFormat.h"
#include "core/Side.h"

#include <chrono>
#include <string>
#include <vector>

namespace gameverse {

/// How the last round ended, if not by a move.
enum class RoundEnding : std::uint8_t { None, DrawAgreed, OutOfTime, Resigned, Abandoned, Stalled };

/// Sides are stored and sent by the keys of their turns.
constexpr std::optional<Side> sideWithKey(std::string_view key)
{
    for (const Side side : bothSides) {
        if (key == keyOf(turnOf(side)))
            return side;
    }
    return std::nullopt;
}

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
    /// Who resigned or abandoned the round, where that was not the player to move.
    std::optional<Side> quitter;
    /// It is played between computers. Then any game may have a clock, and it never stands still.
    bool isRefereed = false;
    /// The clocks as each of the latest steps was played, for as long as undo may put them back.
    std::vector<PerSide<std::chrono::milliseconds>> earlierTimes;

    /// It goes on from the moves of a file.
    bool isFromFile() const { return options.contains(option::givenMoves); }

    bool operator==(const MatchRecord &) const = default;
};

} // namespace gameverse
