#include "features/trivia/TriviaPlan.h"

#include "catalogue/Catalogue.h"
#include "core/Text.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {

TriviaPlan TriviaPlan::of(const MatchPlan &plan)
{
    QList<Team> teams = plan.teams;
    if (teams.isEmpty()) {
        for (const Seat &seat : {plan.seats[plan.playerOne], plan.seats[opposite(plan.playerOne)]})
            teams.append(Team::of(seat));
    }
    return {trivia::modeWithKey(plan.variant),
            wholeNumber<int>(plan.clock).value_or(0),
            teams,
            plan.packName,
            nullptr,
            plan.isRated};
}

MatchPlan TriviaPlan::asMatchPlan() const
{
    return {.game = findGame(triviaKey),
            .variant = std::string(keyOf(mode)),
            .clock = secondsToAnswer > 0 ? std::to_string(secondsToAnswer) : "untimed",
            .teams = teams,
            .packName = packName,
            .isRated = isRated};
}

QStringList TriviaPlan::names() const
{
    QStringList names;
    for (const Team &team : teams)
        names << team.name;
    return names;
}

Message TriviaPlan::keptSummary() const
{
    return phrase("KeptMatches", "Teams: %1. Last played %2.")
        .with(Formats::list(names()).toStdString());
}

} // namespace gameverse
