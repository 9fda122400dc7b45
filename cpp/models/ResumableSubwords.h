// A Subwords match that can be taken up again, and its stored form.
#pragma once

#include "KeptMatchRepository.h"
#include "MatchPlan.h"
#include "games/subwords/Contest.h"

namespace gameverse {

struct ResumableSubwords {
    MatchPlan plan;
    std::uint64_t seed = 0;
    subwords::Contest contest;
    std::chrono::milliseconds timeUsed{}; ///< Of the turn that has begun.
    KeptMatch stored;

    MatchRecord record() const;
    /// Fills in `stored`, but for the uid and the times, which it already has.
    ResumableSubwords &encode();
    /// Or why it is damaged.
    static std::variant<ResumableSubwords, Refusal> read(const KeptMatch &stored);
};

} // namespace gameverse
