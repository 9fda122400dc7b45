// A board game's match as it is read back, to be taken up again.
#pragma once

#include "services/storage/KeptMatchRepository.h"
#include "shell/session/MatchPlan.h"

namespace gameverse {

struct KeptBoardMatch {
    MatchPlan plan;
    Match match;

    /// Or why it is damaged.
    static std::variant<KeptBoardMatch, Refusal> read(const KeptMatch &stored);
};

} // namespace gameverse
