#include "features/subwords/KeptSubwords.h"

#include "catalogue/Catalogue.h"
#include "services/storage/RecordJson.h"
#include "services/text/Translation.h"
#include "shell/session/SeatsJson.h"

namespace gameverse {

using namespace std::chrono_literals;

MatchRecord KeptSubwords::record() const
{
    MatchRecord record{.gameKey = std::string(plan.game->key),
                       .variant = plan.variant,
                       .format = plan.format,
                       .options = {{option::clock, plan.clock}},
                       .seed = seed,
                       .rounds = match.steps(),
                       .ending = match.resigner() ? RoundEnding::Resigned : RoundEnding::None,
                       .quitter = match.resigner()};
    if (const auto turn = match.terms().turnTime; turn && match.mover()) {
        record.timeLeft = {*turn, *turn};
        (*record.timeLeft)[*match.mover()] = std::max(0ms, *turn - timeUsed);
    }
    return record;
}

KeptMatch KeptSubwords::stored(KeptMatch progress) const
{
    progress.gameKey = toQString(plan.game->key);
    progress.seats = seatsAsJson(plan);
    progress.record = toJson(record());
    return progress;
}

std::variant<KeptSubwords, Refusal> KeptSubwords::read(const KeptMatch &stored)
{
    auto reading = recordFromJson(stored.record);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        return *refusal;
    auto &record = std::get<MatchRecord>(reading);
    const GameEntry *game = findGame(record.gameKey);
    const std::string clock = record.options[option::clock];
    if (toQString(record.gameKey) != stored.gameKey || game == nullptr
        || game->findVariant(record.variant) == nullptr
        || std::ranges::count(game->formats, record.format) == 0
        || std::ranges::count(game->clocks, clock, &Variant::key) == 0)
        return Refusal{phrase("Record", "Its record is of another game.")};
    const auto plan = withSeats(
        {.game = game, .variant = record.variant, .format = record.format, .clock = clock},
        stored.seats);
    if (!plan)
        return Refusal{phrase("Record", "Its players cannot be read.")};
    if (!stored.hasSaneProgress())
        return Refusal{phrase("Record", "Its identity or its times are not valid.")};

    const auto terms = subwords::Terms::of(record.variant, record.format, clock);
    const auto match = subwords::SubwordsMatch::fromSteps(terms, record.rounds);
    if (!match)
        return Refusal{phrase("Record", "Its field \"%1\" is missing or not valid.")
                           .with(std::string("rounds"))};
    if (!match->mover() || record.ending != RoundEnding::None)
        return Refusal{phrase("Record", "Its record is of a match that is over.")};
    KeptSubwords kept{*plan, record.seed, *match};
    // A turn whose time was just up still has a moment, so that it ends in the usual way.
    if (terms.turnTime && record.timeLeft)
        kept.timeUsed =
            std::max(0ms, *terms.turnTime - std::max(1ms, (*record.timeLeft)[*match->mover()]));
    return kept;
}

} // namespace gameverse
