#include "Resumable.h"

#include "RecordJson.h"
#include "SeatsJson.h"
#include "Translation.h"

namespace gameverse {

Resumable Resumable::of(const MatchPlan &plan, const Match &match, KeptMatch progress)
{
    progress.gameKey = toQString(plan.game->key);
    progress.seats = seatsAsJson(plan);
    progress.record = toJson(match.record());
    return {plan, match, std::move(progress)};
}

std::variant<Resumable, Refusal> Resumable::read(const KeptMatch &stored)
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
    return Resumable{*plan, match, stored};
}

} // namespace gameverse
