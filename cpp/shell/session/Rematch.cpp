#include "shell/session/Rematch.h"

namespace gameverse {

MatchPlan rematchOf(MatchPlan plan, const HouseholdRatings &ratings)
{
    if (plan.game->isPlayedAlone())
        return plan;
    const Opponent &rung = ratings.equalRung(plan.players(), Pool(*plan.game, plan.variant));
    for (const Side side : bothSides) {
        if (plan.seats[side].matchesLevel)
            plan.seats[side].computer = &rung;
    }
    for (Team &team : plan.teams) {
        if (team.matchesLevel)
            team.level = rung.level;
    }

    if (!plan.teams.isEmpty())
        plan.teams.append(plan.teams.takeFirst());
    else if (plan.game->traits.hasChoiceOfSide && !plan.options.contains(option::handicap)
             && !plan.options.contains(option::givenMoves))
        plan.exchangeSides();
    return plan;
}

} // namespace gameverse
