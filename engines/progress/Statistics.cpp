#include "progress/Statistics.h"

#include "catalogue/Catalogue.h"

#include <algorithm>

namespace gameverse {
namespace {

template <class Value>
Value &entryOf(ByKey<Value> &values, std::string_view key)
{
    const auto found = values.find(key);
    return found != values.end() ? found->second : values[std::string(key)];
}

/// The earlier program did not record a variant, and so not which ladder a level was on.
PoolTally *poolFor(std::vector<PoolTally> &pools, std::string_view variant)
{
    if (pools.size() < 2)
        return pools.empty() ? nullptr : pools.data();
    if (variant.empty())
        return nullptr;
    const Pool pool(pools.front().ratings.pool().game(), variant);
    return &*std::ranges::find_if(
        pools, [&](const PoolTally &tally) { return tally.ratings.pool() == pool; });
}

} // namespace

void Results::count(Verdict verdict)
{
    wins += verdict == Verdict::Win ? 1 : 0;
    losses += verdict == Verdict::Loss ? 1 : 0;
    draws += verdict == Verdict::Draw ? 1 : 0;
}

void Tally::add(const MatchFacts &match)
{
    count(match.verdict);
    currentStreak = match.verdict == Verdict::Win ? currentStreak + 1 : 0;
    bestStreak = std::max(bestStreak, currentStreak);
    playTimeMs += match.durationMs;
    lastPlayedAt = match.completedAt;
    recent.push_back(match.verdict);
    if (recent.size() > recentKept)
        recent.pop_front();
    if (!match.person.empty())
        entryOf(byPerson, match.person).count(match.verdict);
}

void PoolTally::add(const MatchFacts &match)
{
    results.count(match.verdict);
    std::optional<OpponentRating> opponent = match.personsRating;
    if (!match.level.empty()) {
        LevelResults &level = entryOf(byLevel, match.level);
        if (level.matches() == 0)
            level.rating = ratings.pool().ratingOf(match.level);
        level.count(match.verdict);
        if (level.rating)
            opponent = {*level.rating};
    }
    if (!match.isRated || !opponent)
        return;
    const double score =
        match.verdict == Verdict::Draw ? 0.5 : (match.verdict == Verdict::Win ? 1 : 0);
    ratings.add(
        {static_cast<double>(opponent->value), static_cast<double>(opponent->deviation), score},
        match.completedAt);
}

void GameTally::add(const MatchFacts &match)
{
    Tally::add(match);
    entryOf(bySide, match.side).count(match.verdict);
    ++entryOf(matchesByFormat, match.format);
    if (PoolTally *pool = poolFor(pools, match.variant))
        pool->add(match);
    if (!match.score)
        return;
    scoreFor += match.score->own;
    scoreAgainst += match.score->opponent;
    if (match.verdict == Verdict::Win)
        ++winsByScore[*match.score];
}

Results GameTally::asSide(std::string_view side) const
{
    const auto found = bySide.find(side);
    return found != bySide.end() ? found->second : Results();
}

std::optional<std::int64_t> GameTally::bestMargin() const
{
    std::optional<std::int64_t> best;
    for (const auto &[score, count] : winsByScore)
        best = std::max(best, std::optional(std::int64_t{score.own} - score.opponent));
    return best;
}

void Statistics::add(const MatchFacts &match)
{
    m_overall.add(match);
    GameTally &tally = entryOf(m_games, match.gameKey);
    if (const GameEntry *game = tally.matches() == 0 ? findGame(match.gameKey) : nullptr) {
        for (const Pool &pool : Pool::allOf(*game))
            tally.pools.push_back({RatingHistory(pool)});
    }
    tally.add(match);
}

const GameTally &Statistics::game(std::string_view key) const
{
    static const GameTally unplayed;
    const auto found = m_games.find(key);
    return found != m_games.end() ? found->second : unplayed;
}

PoolTally Statistics::in(const Pool &pool) const
{
    for (const PoolTally &tally : game(pool.game().key).pools) {
        if (tally.ratings.pool() == pool)
            return tally;
    }
    return {RatingHistory(pool)};
}

int countOf(const ByKey<int> &counts, std::string_view key)
{
    const auto found = counts.find(key);
    return found != counts.end() ? found->second : 0;
}

} // namespace gameverse
