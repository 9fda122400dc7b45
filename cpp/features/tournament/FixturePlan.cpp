#include "features/tournament/FixturePlan.h"

#include "catalogue/Catalogue.h"
#include "match/ComputersMatch.h"
#include "services/text/Translation.h"

namespace gameverse {

const Opponent &levelIn(const Pool &pool, const QString &levelKey)
{
    if (const std::optional<int> rating = pool.ratingOf(levelKey.toStdString()))
        return pool.rungNearest(*rating);
    return levelKey == toQString(keyOf(Level::Master)) ? pool.rungs().back()
                                                       : pool.rungNearest(pool.start());
}

std::optional<FixturePlan> FixturePlan::of(const StoredTournament &tournament, int number)
{
    const Pairing &pairing = tournament.state.pairing(number);
    const TournamentGame &played = tournament.gameIn(pairing.round);
    const GameEntry *game = findGame(played.gameKey.toStdString());
    const std::string variant = played.variant.toStdString();
    if (game == nullptr || !isTwoSided(*game)
        || (game->findVariant(variant) == nullptr && variant != game->defaultVariant()))
        return std::nullopt;

    Seats seats;
    for (const Side side : bothSides) {
        const Entrant &entrant = tournament.entrants[pairing.at(side)];
        seats[side] = {.name = entrant.name.toStdString(), .profile = entrant.profile};
        if (entrant.isComputer())
            seats[side].computer = &levelIn(Pool(*game, variant), entrant.levelKey);
    }
    MatchPlan plan{.game = game,
                   .variant = variant,
                   .format = game->formats.front(),
                   .clock = std::string(game->usualClock)};
    plan.seat(seats);
    // Without a clock, a game between computers goes the same way whether or not it is watched.
    if (const std::string clock = tournament.clock.toStdString();
        plan.people() > 0 && std::ranges::count(game->clocks, clock, &Variant::key) > 0)
        plan.clock = clock;
    plan.options = game->optionsWith(plan.clock, {});
    plan.isRated = tournament.isRated && plan.canBeRated();
    const bool isExchanged = plan.seats.first.isComputer() != seats.first.isComputer();
    return FixturePlan{plan,
                       {tournament.uid, number, isExchanged ? Side::Second : Side::First},
                       Random(tournament.seed).branch(static_cast<std::uint64_t>(number)).next()};
}

} // namespace gameverse
