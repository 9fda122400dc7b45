// All that is needed to play a match again from its start.
#pragma once

#include "core/MatchFormat.h"

#include <map>
#include <string>
#include <vector>

namespace gameverse {

struct MatchRecord {
    std::string gameKey;
    std::string variant; ///< Empty in a game that has none.
    MatchFormat format = MatchFormat::Single;
    std::map<std::string, std::string> options;
    std::uint64_t seed = 0;
    std::string startPosition;                    ///< Empty for the usual one.
    std::vector<std::vector<std::string>> rounds; ///< The steps of each, chance steps included.

    bool operator==(const MatchRecord &) const = default;
};

} // namespace gameverse
