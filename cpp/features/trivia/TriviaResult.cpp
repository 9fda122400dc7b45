#include "features/trivia/TriviaResult.h"

#include "features/trivia/KeptTrivia.h"
#include "services/text/Translation.h"
#include "shell/session/HistoryEntry.h"

namespace gameverse {
namespace {

FinishedMatch matchOf(const TriviaGame &game, std::optional<int> resigner)
{
    FinishedMatch entry = historyEntryOf(game.plan.asMatchPlan());
    entry.common.record = KeptTrivia::of(game).stored().record;
    if (resigner)
        entry.common.ending = concededKey;
    QList<int> merits;
    for (int team = 0; team < game.match.teamCount(); ++team)
        merits << (team == resigner ? -1 : game.match.points(team));
    const int best = std::ranges::max(merits);
    for (int team = 0; team < merits.size(); ++team) {
        Participant &player = entry.participants[team];
        player.score = game.match.points(team);
        if (merits[team] < best)
            player.verdict = Verdict::Loss;
        else
            player.verdict = merits.count(best) > 1 ? Verdict::Draw : Verdict::Win;
    }
    return entry;
}

} // namespace

SessionResult resultOf(const TriviaGame &game, std::optional<int> resigner)
{
    if (game.match.teamCount() > 1)
        return {matchOf(game, resigner)};
    // As a share, the scores of a round of ten and of a whole wheel fit in one list.
    const trivia::Standing &own = game.match.standing(0);
    const std::optional<ProfileKey> profile = game.plan.teams.first().profile;
    return {SoloRun{.gameKey = toQString(triviaKey),
                    .score = qRound(100.0 * own.right / own.asked),
                    .details =
                        TriviaRun{toQString(keyOf(game.plan.mode)), !game.plan.packName.isEmpty(),
                                  own.asked, toQString(game.plan.teams.first().difficulty)}},
            profile.has_value(), profile.value_or(ProfileKey())};
}

} // namespace gameverse
