// A player's figures, derived from their history. None of them is ever stored.
#pragma once

#include "rating/RatingHistory.h"

#include <deque>
#include <map>

namespace gameverse {

/// How a match went for the profile that owns it.
enum class Verdict : std::uint8_t { Win, Loss, Draw };

struct FinalScore {
    int own = 0;
    int opponent = 0;

    auto operator<=>(const FinalScore &) const = default;
};

/// A person's, as the match began.
struct OpponentRating {
    int value = 0;
    int deviation = 0;

    bool operator==(const OpponentRating &) const = default;
};

/// As much of a finished match as the statistics need.
struct MatchFacts {
    std::string_view gameKey;
    std::string_view variant;
    Verdict verdict = Verdict::Draw;
    std::string_view side;
    std::string_view format;
    std::string_view level;  ///< Empty against a person.
    std::string_view person; ///< The opponent's name, or empty against the computer.
    bool isRated = false;
    std::optional<OpponentRating> personsRating;
    std::optional<FinalScore> score;
    std::int64_t durationMs = 0;
    std::int64_t completedAt = 0;
};

template <class Value>
using ByKey = std::map<std::string, Value, std::less<>>;

struct Results {
    int wins = 0;
    int losses = 0;
    int draws = 0;

    int matches() const { return wins + losses + draws; }
    /// Draws count as matches that were not won.
    double winRate() const { return matches() == 0 ? 0 : static_cast<double>(wins) / matches(); }
    void count(Verdict verdict);

    bool operator==(const Results &) const = default;
};

/// The figures that make sense for any set of matches.
struct Tally : Results {
    static constexpr std::size_t recentKept = 20;

    int currentStreak = 0;
    int bestStreak = 0;
    std::int64_t playTimeMs = 0;
    std::optional<std::int64_t> lastPlayedAt;
    std::deque<Verdict> recent; ///< The oldest first.
    ByKey<Results> byPerson;

    void add(const MatchFacts &match);
};

struct LevelResults : Results {
    std::optional<int> rating; ///< The level's, where it is known.
};

/// The figures of the matches that one rating covers.
struct PoolTally {
    RatingHistory ratings;
    Results results;
    ByKey<LevelResults> byLevel;

    void add(const MatchFacts &match);
};

/// The figures that make sense only within one game.
struct GameTally : Tally {
    ByKey<Results> bySide;
    ByKey<int> matchesByFormat;
    std::map<FinalScore, int> winsByScore;
    std::int64_t scoreFor = 0;
    std::int64_t scoreAgainst = 0;
    std::vector<PoolTally> pools; ///< None in a game that the catalogue does not know.

    Results asSide(std::string_view side) const;
    /// The widest lead in a match that was won.
    std::optional<std::int64_t> bestMargin() const;
    void add(const MatchFacts &match);
};

class Statistics {
public:
    /// Matches must come oldest first.
    void add(const MatchFacts &match);

    const Tally &overall() const { return m_overall; }
    /// Only the games that have been played, whether or not the catalogue knows them.
    const ByKey<GameTally> &games() const { return m_games; }
    const GameTally &game(std::string_view key) const;
    PoolTally in(const Pool &pool) const;

private:
    Tally m_overall;
    ByKey<GameTally> m_games;
};

int countOf(const ByKey<int> &counts, std::string_view key);

} // namespace gameverse
