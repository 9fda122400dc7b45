#include "shell/session/MatchPlan.h"

#include "match/GameClock.h"

namespace gameverse {
namespace {

std::optional<TimeControl> controlIn(const GameOptions &options)
{
    const std::optional<GameClock> clock = GameClock::of({.options = options});
    return clock ? std::optional(clock->control()) : std::nullopt;
}

} // namespace

Team Team::of(const Seat &seat)
{
    return {QString::fromStdString(seat.name),
            seat.isComputer() ? std::optional(seat.computer->level) : std::nullopt, seat.profile,
            seat.matchesLevel};
}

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

void MatchPlan::seat(const Seats &players)
{
    seats = players;
    playerOne = seats.first.isComputer() && !seats.second.isComputer() ? Side::Second : Side::First;
    if (playerOne == Side::Second && !game->traits.hasChoiceOfSide)
        exchangeSides();
}

void MatchPlan::exchangeSides()
{
    std::swap(seats.first, seats.second);
    playerOne = opposite(playerOne);
    // Unequal times stay with their players.
    if (std::optional<TimeControl> control = controlIn(options)) {
        std::swap(control->base.first, control->base.second);
        options[option::clock] = control->key();
    }
}

QList<Seat> MatchPlan::players() const
{
    if (teams.isEmpty())
        return {seats.first, seats.second};
    QList<Seat> all;
    for (const Team &team : teams)
        all.append({.name = team.name.toStdString(),
                    .computer = team.level ? game->findOpponent(keyOf(*team.level)) : nullptr,
                    .profile = team.profile,
                    .matchesLevel = team.matchesLevel});
    return all;
}

qsizetype MatchPlan::people() const
{
    return std::ranges::count(players(), false, &Seat::isComputer);
}

bool MatchPlan::canBeRated() const
{
    const QList<Seat> all = players();
    const auto hasRating = [](const Seat &seat) {
        return seat.isComputer() ? seat.computer->rating.has_value() : seat.profile.has_value();
    };
    const bool isEven =
        std::ranges::none_of(std::array{option::handicap, option::komi, option::givenMoves},
                             [&](const char *key) { return options.contains(key); })
        && std::ranges::all_of(teams, [](const Team &team) { return team.difficulty.empty(); });
    return isEven && controlIn(options).value_or(TimeControl()).isEven() && all.size() == 2
        && people() > 0 && std::ranges::all_of(all, hasRating);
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
