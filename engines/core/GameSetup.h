// What a game's first position is made from.
#pragma once

#include "core/Text.h"

#include <array>
#include <map>
#include <string>

namespace gameverse {

using GameOptions = std::map<std::string, std::string>;

namespace option {

inline constexpr const char *handicap = "handicap";
inline constexpr const char *komi = "komi";
/// With "agreed", two passes in Go lead to marking the dead stones. Without it they end the game,
/// and the board is counted as it stands.
inline constexpr const char *counting = "counting";
/// The stones that were guessed to be dead the first, second and third time that Go was counted.
inline constexpr std::array guesses{"guess_1", "guess_2", "guess_3"};
/// So many moves are given, as by a file, whose players may have had other rules. No automatic
/// draw, superko or pair of passes holds them up, or ends the game with the last of them.
inline constexpr const char *givenMoves = "given_moves";
/// A TimeControl's key. It is the match's affair, and a game never sees it.
inline constexpr const char *clock = "clock";

} // namespace option

struct GameSetup {
    std::string variant;
    std::string startPosition; ///< Empty for the usual one.
    GameOptions options;

    /// GameEntry::startAt() has checked the number.
    int givenMoves() const
    {
        const auto found = options.find(option::givenMoves);
        return found == options.end() ? 0 : wholeNumber<int>(found->second).value_or(0);
    }
};

} // namespace gameverse
