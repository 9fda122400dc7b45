#include "shell/session/MatchPlan.h"

namespace gameverse {

MatchPlan MatchPlan::of(const Match &match)
{
    const MatchRecord &record = match.record();
    std::vector<std::string> given = record.rounds.back();
    given.resize(given.size() - match.ownSteps().size());
    return {.game = &match.game(),
            .variant = record.variant,
            .format = record.format,
            .options = record.options,
            .startPosition = record.startPosition,
            .givenMoves = std::move(given)};
}

Match MatchPlan::newMatch(std::uint64_t seed) const
{
    return std::get<Match>(Match::fromRecord(
        {std::string(game->key), variant, format, options, seed, startPosition, {givenMoves}}));
}

QStringList MatchPlan::resigners() const
{
    QStringList names;
    for (const Side side : bothSides)
        names << (seats[side].isComputer() ? QString() : QString::fromStdString(seats[side].name));
    return names;
}

Message MatchPlan::keptSummary() const
{
    return phrase("KeptMatches", "%1 against %2, last played %3.")
        .with(seats[playerOne].name)
        .with(seats[opposite(playerOne)].name);
}

} // namespace gameverse
