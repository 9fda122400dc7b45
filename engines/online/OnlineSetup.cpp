#include "online/OnlineSetup.h"

#include "catalogue/Catalogue.h"
#include "games/go/Setup.h"
#include "match/GameClock.h"

namespace gameverse {

using namespace std::chrono_literals;

OnlineSetup OnlineSetup::of(const MatchRecord &record)
{
    const auto valueOf = [&](const char *key) {
        const auto found = record.options.find(key);
        return found == record.options.end() ? std::string() : found->second;
    };
    return {record.gameKey, record.variant, valueOf(option::clock), valueOf(option::handicap),
            valueOf(option::komi)};
}

std::variant<Match, Refusal> OnlineSetup::newMatch(std::uint64_t seed) const
{
    MatchRecord record{.gameKey = gameKey, .variant = variant, .seed = seed, .isRefereed = true};
    if (const GameEntry *game = findGame(gameKey)) {
        record.options = game->optionsForPeople;
        if (variant.empty())
            record.variant = game->defaultVariant();
    }
    // Numbers are passed on to everyone in the lobby, and so are written in the shortest way.
    const auto control = TimeControl::read(clock);
    if (control && (!control->isEven() || control->periods > 0))
        return Refusal{phrase("Match", "A network game takes no unequal times and no byo-yomi.")};
    if (control)
        record.options[option::clock] = control->key();
    else if (!clock.empty())
        record.options[option::clock] = clock;
    if (const auto stones = wholeNumber<int>(handicap); !handicap.empty() && stones != 0)
        record.options[option::handicap] = stones ? std::to_string(*stones) : handicap;
    if (const auto points = go::readKomi(komi); !komi.empty())
        record.options[option::komi] = points ? go::countText(*points) : komi;
    return Match::fromRecord(record);
}

} // namespace gameverse
