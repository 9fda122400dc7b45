#include "services/referee/RatingRegistry.h"

#include "catalogue/Catalogue.h"

namespace gameverse {
namespace {

Pool poolOf(const OnlineSetup &setup)
{
    return {*findGame(setup.gameKey), setup.variant};
}

std::string keyOf(const Pool &pool)
{
    const std::string game(pool.game().key);
    return pool.variant().empty() ? game : game + '/' + std::string(pool.variant());
}

} // namespace

RatingHistory::Point RatingRegistry::latestOf(const std::string &player, const Pool &pool) const
{
    const auto ratings = m_pools.find(keyOf(pool));
    const bool isKnown = ratings != m_pools.end() && ratings->second.contains(player);
    return isKnown ? ratings->second.at(player).latest : RatingHistory::Point::ofNewcomer(pool);
}

Rating RatingRegistry::of(const std::string &player, const OnlineSetup &setup, qint64 now) const
{
    return latestOf(player, poolOf(setup)).at(now);
}

void RatingRegistry::follow(OnlineMatch &onlineMatch, qint64 now)
{
    if (!onlineMatch.isRated())
        return;
    const Pool pool = poolOf(OnlineSetup::of(onlineMatch.match().record()));
    if (onlineMatch.state() == OnlineMatch::State::Active) {
        for (const Side side : bothSides)
            onlineMatch.noteRating(side, latestOf(onlineMatch.occupant(side).player, pool).at(now));
    } else if (onlineMatch.state() == OnlineMatch::State::Finished && onlineMatch.hasBegun()
               && std::ranges::all_of(bothSides, [&](Side side) {
                      const Occupant &occupant = onlineMatch.occupant(side);
                      return !occupant.player.empty() && !occupant.newRating;
                  })) {
        count(onlineMatch, pool, now);
    }
}

// A player may have finished another game meanwhile, so the ratings are read afresh.
void RatingRegistry::count(OnlineMatch &onlineMatch, const Pool &pool, qint64 now)
{
    const PerSide<RatingHistory::Point> before{
        latestOf(onlineMatch.occupant(Side::First).player, pool),
        latestOf(onlineMatch.occupant(Side::Second).player, pool)};
    const Result result = onlineMatch.match().result();
    const std::string poolKey = keyOf(pool);
    for (const Side side : bothSides) {
        const Occupant &occupant = onlineMatch.occupant(side);
        const Rating rival = before[opposite(side)].at(now);
        const double score = result == Result::Draw ? 0.5 : (result == winFor(side) ? 1 : 0);
        const StoredRating after{occupant.name,
                                 before[side].after({rival.value, rival.deviation, score}, now)};
        m_pools[poolKey][occupant.player] = after;
        m_batch.changes.ratings[{poolKey, occupant.player}] = after;
        onlineMatch.noteRating(side, before[side].at(now));
        onlineMatch.noteNewRating(side, after.latest.rating);
    }
    makeRoom(poolKey);
}

// Identities cost nothing, so new ones must not be able to push the regulars out.
void RatingRegistry::makeRoom(const std::string &pool)
{
    Ratings &ratings = m_pools[pool];
    while (std::ssize(ratings) > m_limits.ratingsOfAGame) {
        const auto least = std::ranges::min_element(ratings, {}, [](const auto &entry) {
            return std::pair(entry.second.latest.matches, entry.second.latest.time);
        });
        m_batch.changes.ratings[{pool, least->first}].reset();
        ratings.erase(least);
    }
}

void RatingRegistry::forget(const std::string &player)
{
    for (auto &[pool, ratings] : m_pools) {
        if (ratings.erase(player) > 0)
            m_batch.changes.ratings[{pool, player}].reset();
    }
}

QList<protocol::Leader> RatingRegistry::leaders(const OnlineSetup &setup, const std::string &reader,
                                                qint64 now) const
{
    struct Entry {
        const Ratings::value_type *stored;
        Rating rating;
    };
    const auto ratings = m_pools.find(keyOf(poolOf(setup)));
    if (ratings == m_pools.end())
        return {};
    std::vector<Entry> entries;
    entries.reserve(ratings->second.size());
    for (const Ratings::value_type &stored : ratings->second)
        entries.push_back({&stored, stored.second.latest.at(now)});

    const auto rank = [](const Entry &entry) {
        return std::tuple(!entry.rating.isSure(), -entry.rating.value,
                          std::string_view(entry.stored->first));
    };
    const auto last =
        entries.begin() + std::min<std::ptrdiff_t>(std::ssize(entries), m_limits.listedLeaders);
    std::ranges::partial_sort(entries, last, {}, rank);
    QList<protocol::Leader> leaders;
    const auto list = [&](const Entry &entry, qsizetype ahead) {
        const auto &[player, stored] = *entry.stored;
        leaders.append({{stored.name, protocol::tagOf(player)},
                        static_cast<int>(ahead + 1),
                        stored.latest.matches,
                        entry.rating});
    };
    for (const Entry &entry : std::span(entries.begin(), last))
        list(entry, leaders.size());
    const auto own = std::find_if(
        last, entries.end(), [&](const Entry &entry) { return entry.stored->first == reader; });
    if (own != entries.end())
        list(*own, std::ranges::count_if(entries, [&](const Entry &entry) {
            return rank(entry) < rank(*own);
        }));
    return leaders;
}

} // namespace gameverse
