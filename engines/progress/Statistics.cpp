#include "progress/Statistics.h"

#include <algorithm>

namespace gameverse {
namespace {

template <class Value>
Value &entryOf(ByKey<Value> &values, std::string_view key)
{
    const auto found = values.find(key);
    return found != values.end() ? found->second : values[std::string(key)];
}

} // namespace

void Tally::add(const MatchFacts &match)
{
    wins += match.verdict == Verdict::Win ? 1 : 0;
    losses += match.verdict == Verdict::Loss ? 1 : 0;
    draws += match.verdict == Verdict::Draw ? 1 : 0;
    currentStreak = match.verdict == Verdict::Win ? currentStreak + 1 : 0;
    bestStreak = std::max(bestStreak, currentStreak);
    playTimeMs += match.durationMs;
    lastPlayedAt = match.completedAt;
    recent.push_back(match.verdict);
    if (recent.size() > recentKept)
        recent.pop_front();
}

void GameTally::add(const MatchFacts &match)
{
    Tally::add(match);
    ++entryOf(matchesBySide, match.side);
    ++entryOf(matchesByFormat, match.format);
    if (match.verdict == Verdict::Win)
        ++entryOf(winsBySide, match.side);
    if (!match.score)
        return;
    scoreFor += match.score->own;
    scoreAgainst += match.score->opponent;
    if (match.verdict == Verdict::Win)
        ++winsByScore[*match.score];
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
    entryOf(m_games, match.gameKey).add(match);
}

const GameTally &Statistics::game(std::string_view key) const
{
    static const GameTally unplayed;
    const auto found = m_games.find(key);
    return found != m_games.end() ? found->second : unplayed;
}

int countOf(const ByKey<int> &counts, std::string_view key)
{
    const auto found = counts.find(key);
    return found != counts.end() ? found->second : 0;
}

} // namespace gameverse
