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
    default:
        return concededKey;
    }
}

} // namespace

StoredMatch historyEntryOf(const MatchPlan &plan, Result result, std::optional<Points> scores)
{
    const Side own = plan.playerOne;
    const Side other = opposite(own);
    const Seat &rival = plan.seats[other];
    StoredMatch entry{
        .gameKey = toQString(plan.game->key),
        .variant = toQString(plan.variant),
        .modeKey = rival.isComputer() ? againstComputerKey : betweenPeopleKey,
        .levelKey = toQString(rival.isComputer() ? keyOf(rival.computer->grade()) : "none"),
        .formatKey = toQString(keyOf(plan.format)),
        .playerName = toQString(plan.seats[own].name),
        .opponentName = toQString(rival.name),
        .playerSide = toQString(plan.game->sidesIn(plan.variant)[own].key),
        .opponentSide = toQString(plan.game->sidesIn(plan.variant)[other].key),
        .verdict = verdictFor(own, result),
    };
    if (scores)
        entry.score = FinalScore{(*scores)[own], (*scores)[other]};
    return entry;
}

StoredMatch historyEntryOf(const MatchPlan &plan, const Match &match)
{
    const bool countsRounds = plan.game->offersSeries();
    StoredMatch entry =
        historyEntryOf(plan, match.result(),
                       countsRounds ? match.series().wins : match.position().outcome().points);
    if (countsRounds)
        entry.drawnRounds = match.series().draws;
    if (match.record().ending != RoundEnding::None)
        entry.ending = keyFor(match.record().ending);
    if (match.record().isRefereed)
        entry.modeKey = networkModeKey;
    entry.record = toJson(match.record());
    return entry;
}

} // namespace gameverse
