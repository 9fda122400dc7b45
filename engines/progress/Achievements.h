// The achievements, each a function of the statistics.
#pragma once

#include "core/Message.h"
#include "progress/Statistics.h"

#include <algorithm>
#include <vector>

namespace gameverse {

enum class AchievementGroup : std::uint8_t { General, TicTacToe, PingPong };

struct Achievement {
    std::string_view key; ///< As the database stores it.
    AchievementGroup group = AchievementGroup::General;
    Message name;
    Message condition;
    int (*count)(const Statistics &) = nullptr;
    int target = 1;
    bool showsProgress = true; ///< One exact score has no halfway.

    int progress(const Statistics &statistics) const { return std::min(count(statistics), target); }
    bool isEarned(const Statistics &statistics) const { return progress(statistics) == target; }
};

const std::vector<Achievement> &achievements();

} // namespace gameverse
