#include "features/trivia/TriviaPlan.h"

#include "catalogue/Catalogue.h"
#include "core/Text.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {
namespace {

const Team &firstOfPeople(const QList<Team> &teams)
{
    return *std::ranges::find_if(teams, [](const Team &team) { return !team.level; });
}

} // namespace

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

trivia::TriviaMatch TriviaPlan::newMatch(std::uint64_t seed) const
{
    const bool isAlike = std::ranges::all_of(teams, [this](const Team &team) {
        return team.level || team.difficulty == firstOfPeople(teams).difficulty;
    });
    return {mode, static_cast<int>(teams.size()), seed,
            isAlike ? trivia::Questions::Shared : trivia::Questions::Separate};
}

std::optional<trivia::Difficulty> TriviaPlan::difficultyIn(const trivia::TriviaMatch &match) const
{
    const Team &asked = match.sharesQuestions() ? firstOfPeople(teams) : teams[match.mover()];
    return trivia::difficultyWithKey(asked.difficulty);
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
