// What the creator of a game between two computers chooses.
#pragma once

#include "match/Match.h"

namespace gameverse {

struct OnlineSetup {
    std::string gameKey;
    std::string variant;  ///< Empty for the usual one.
    std::string clock;    ///< Empty for none.
    std::string handicap; ///< Empty for none.
    std::string komi;     ///< Empty for the usual one.

    static OnlineSetup of(const MatchRecord &record);
    /// Such a game can be rated.
    bool isEven() const { return handicap.empty() && komi.empty(); }
    std::variant<Match, Refusal> newMatch(std::uint64_t seed) const;

    std::strong_ordering operator<=>(const OnlineSetup &) const = default;
};

} // namespace gameverse
