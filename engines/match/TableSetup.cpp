#include "match/TableSetup.h"

#include "catalogue/Catalogue.h"

namespace gameverse {

TableSetup TableSetup::of(const MatchRecord &record)
{
    const auto valueOf = [&](const char *key) {
        const auto found = record.options.find(key);
        return found == record.options.end() ? std::string() : found->second;
    };
    return {record.gameKey, record.variant, valueOf(option::clock), valueOf(option::handicap)};
}

std::variant<Match, Refusal> TableSetup::newMatch(std::uint64_t seed) const
{
    MatchRecord record{.gameKey = gameKey, .variant = variant, .seed = seed, .isRefereed = true};
    if (const GameEntry *game = findGame(gameKey)) {
        record.options = game->optionsForPeople;
        if (variant.empty())
            record.variant = game->defaultVariant();
    }
    if (!clock.empty())
        record.options[option::clock] = clock;
    if (!handicap.empty())
        record.options[option::handicap] = handicap;
    return Match::fromRecord(record);
}

} // namespace gameverse
