#include "features/match/KeptBoardMatch.h"

#include "services/storage/RecordJson.h"
#include "services/text/Translation.h"
#include "shell/session/SeatsJson.h"

namespace gameverse {

std::variant<KeptBoardMatch, Refusal> KeptBoardMatch::read(const KeptMatch &stored)
{
    const auto recorded = matchFromJson(stored.record);
    if (const auto *refusal = std::get_if<Refusal>(&recorded))
        return *refusal;
    const auto &match = std::get<Match>(recorded);
    if (toQString(match.game().key) != stored.gameKey)
        return Refusal{phrase("Record", "Its record is of another game.")};
    if (match.result() != Result::Ongoing)
        return Refusal{phrase("Record", "Its record is of a match that is over.")};
    const auto plan = withSeats(MatchPlan::of(match), stored.seats);
    if (!plan)
        return Refusal{phrase("Record", "Its players cannot be read.")};
    if (!stored.hasSaneProgress())
        return Refusal{phrase("Record", "Its identity or its times are not valid.")};
    return KeptBoardMatch{*plan, match};
}

} // namespace gameverse
