#include "features/trivia/TriviaResult.h"

#include "features/trivia/KeptTrivia.h"
#include "services/text/Translation.h"

namespace gameverse {
namespace {

StoredMatch historyEntryOf(const TriviaGame &game, std::optional<int> resigner)
{
    const int best = game.match.bestRivalOf(0);
    const Team &rival = game.plan.teams[best];
    const FinalScore score{game.match.points(0), game.match.points(best)};
    StoredMatch entry{.gameKey = toQString(triviaKey),
                      .variant = toQString(keyOf(game.plan.mode)),
                      .modeKey = rival.level ? againstComputerKey : betweenPeopleKey,
                      .levelKey = toQString(rival.level ? keyOf(*rival.level) : "none"),
                      .formatKey = toQString(keyOf(MatchFormat::Single)),
                      .playerName = game.plan.teams.first().name,
                      .opponentName = rival.name,
                      .verdict = Verdict::Loss,
                      .score = score,
                      .record = KeptTrivia::of(game).stored().record};
    if (resigner) {
        entry.ending = concededKey;
        entry.verdict = resigner == 0 ? Verdict::Loss : Verdict::Win;
    } else if (score.own >= score.opponent) {
        entry.verdict = score.own > score.opponent ? Verdict::Win : Verdict::Draw;
    }
    return entry;
}

} // namespace

SessionResult resultOf(const TriviaGame &game, std::optional<int> resigner)
{
    if (game.match.teamCount() > 1)
        return {historyEntryOf(game, resigner)};
    // As a share, the scores of a round of ten and of a whole wheel fit in one list.
    const trivia::Standing &own = game.match.standing(0);
    return {SoloRun{.gameKey = toQString(triviaKey),
                    .score = qRound(100.0 * own.right / own.asked),
                    .details = TriviaRun{toQString(keyOf(game.plan.mode)),
                                         !game.plan.packName.isEmpty(), own.asked}}};
}

} // namespace gameverse
