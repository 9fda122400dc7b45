// A match that can be taken up again, and its stored form.
#pragma once

#include "KeptMatchRepository.h"
#include "MatchPlan.h"
#include "match/Match.h"

namespace gameverse {

struct Resumable {
    MatchPlan plan;
    Match match;
    KeptMatch stored;

    /// `progress` has the uid, the times and the marks of help. The rest is filled in.
    static Resumable of(const MatchPlan &plan, const Match &match, KeptMatch progress);
    /// Or why it is damaged.
    static std::variant<Resumable, Refusal> read(const KeptMatch &stored);
};

} // namespace gameverse
