// A Subwords match that can be taken up again, and its stored form.
#pragma once

#include "games/subwords/SubwordsMatch.h"
#include "services/storage/KeptMatchRepository.h"
#include "shell/session/MatchPlan.h"

namespace gameverse {

struct KeptSubwords {
    MatchPlan plan;
    std::uint64_t seed = 0;
    subwords::SubwordsMatch match;
    std::chrono::milliseconds timeUsed{}; ///< Of the turn that has begun.

    MatchRecord record() const;
    /// The progress has the uid and the times. The rest is filled in.
    KeptMatch stored(KeptMatch progress) const;
    /// Or why it is damaged.
    static std::variant<KeptSubwords, Refusal> read(const KeptMatch &stored);
};

} // namespace gameverse
