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
    std::variant<Match, Refusal> newMatch(std::uint64_t seed) const;

    bool operator==(const OnlineSetup &) const = default;
};

} // namespace gameverse
