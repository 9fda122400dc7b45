#include "shell/session/HistoryEntry.h"

#include "services/storage/RecordJson.h"
#include "services/text/Translation.h"

namespace gameverse {
namespace {

Verdict verdictFor(Side side, Result result)
{
    if (result == Result::Draw)
        return Verdict::Draw;
    return result == winFor(side) ? Verdict::Win : Verdict::Loss;
}

QLatin1String keyFor(RoundEnding ending)
{
    switch (ending) {
    case RoundEnding::DrawAgreed:
        return drawAgreedKey;
    case RoundEnding::OutOfTime:
        return outOfTimeKey;
    case RoundEnding::Abandoned:
        return abandonedKey;
    case RoundEnding::Stalled:
        return stalledKey;
    default:
        return concededKey;
    }
}

} // namespace

FinishedMatch historyEntryOf(const MatchPlan &plan)
{
    FinishedMatch entry{.common = {.gameKey = toQString(plan.game->key),
                                   .variant = toQString(plan.variant),
                                   .formatKey = toQString(keyOf(plan.format))}};
    for (const Seat &seat : plan.players())
        entry.participants.append(
            {toQString(seat.name), seat.profile,
             seat.isComputer() ? toQString(keyOf(seat.computer->grade())) : QString()});
    return entry;
}

FinishedMatch historyEntryOf(const MatchPlan &plan, Result result, std::optional<Points> scores)
{
    FinishedMatch entry = historyEntryOf(plan);
    for (const Side side : bothSides) {
        Participant &player = entry.participants[static_cast<int>(side)];
        player.side = toQString(plan.game->sidesIn(plan.variant)[side].key);
        player.verdict = verdictFor(side, result);
        if (scores)
            player.score = (*scores)[side];
    }
    return entry;
}

FinishedMatch historyEntryOf(const MatchPlan &plan, const Match &match)
{
    const bool countsRounds = plan.game->offersSeries();
    FinishedMatch entry =
        historyEntryOf(plan, match.result(),
                       countsRounds ? match.series().wins : match.position().outcome().points);
    if (countsRounds)
        entry.common.drawnRounds = match.series().draws;
    if (match.record().ending != RoundEnding::None)
        entry.common.ending = keyFor(match.record().ending);
    if (match.record().isRefereed)
        entry.common.modeKey = networkModeKey;
    entry.common.record = toJson(match.record());
    return entry;
}

} // namespace gameverse
