// The rules of a Subwords match: rounds, turns, claiming words and scoring them. It has no clock.
#pragma once

#include "core/MatchFormat.h"
#include "core/Outcome.h"
#include "games/subwords/Dictionary.h"

#include <chrono>

namespace gameverse::subwords {

inline constexpr std::string_view multiplierKey = "multiplier";

enum class Scoring : std::uint8_t { Letters, Multiplier };

struct Terms {
    Scoring scoring = Scoring::Letters;
    int rounds = 1;
    std::optional<std::chrono::seconds> turnTime; ///< None when a turn ends on the player's word.

    /// From the keys of the catalogue's entry.
    static Terms of(std::string_view variant, MatchFormat format, std::string_view clock);
};

enum class Fault : std::uint8_t {
    TooShort,
    NotAvailable,
    IsRoot,
    AlreadyYours,
    Claimed,
    Barred,
    Unknown
};

struct Round {
    std::string root;
    Side opener = Side::First;
    PerSide<std::vector<std::string>> words; ///< In the order of finding.
    std::vector<Word> playable;

    bool isClaimed(std::string_view word) const;
    /// The best of the common words that nobody found, the longest first.
    std::vector<std::string> bestMissed(std::size_t count) const;
};

/// A typed word as the rules see it: in lower case, without the spaces around it.
std::string normalised(std::string_view typed);
int scoreOf(const std::vector<std::string> &words, Scoring scoring);

class SubwordsMatch {
public:
    /// A round for each root.
    SubwordsMatch(Terms terms, const std::vector<std::string> &roots);
    /// With roots that the seed chooses.
    static SubwordsMatch seeded(Terms terms, std::uint64_t seed);
    /// The match whose steps() those are, or none if there can be no such match.
    static std::optional<SubwordsMatch>
    fromSteps(Terms terms, const std::vector<std::vector<std::string>> &steps);

    const Terms &terms() const { return m_terms; }
    const std::vector<Round> &rounds() const { return m_rounds; }
    /// The last one stays once the match is over.
    const Round &round() const { return m_rounds[roundIndex()]; }
    int roundNumber() const { return static_cast<int>(roundIndex()) + 1; }
    int turnsTaken() const { return m_turnsTaken; }
    bool isLastTurn() const { return m_turnsTaken + 1 == 2 * std::ssize(m_rounds); }
    /// None once the match is over.
    std::optional<Side> mover() const;

    /// Why the mover cannot claim a normalised word, if that is so.
    std::optional<Fault> faultOf(std::string_view word) const;
    /// Gives the word to the mover, unless it has a fault.
    std::optional<Fault> claim(const std::string &word);
    /// Claims a word that only another dictionary knows.
    std::optional<Fault> claimVouched(const std::string &word);
    void endTurn() { m_turnsTaken += mover() ? 1 : 0; }
    /// Does nothing to a match that is over.
    void resign(Side side);
    std::optional<Side> resigner() const { return m_resigner; }

    /// Each round is scored by itself.
    Points points() const;
    Result result() const;
    /// For each round: @ and the root, and then each turn's words, with a slash once it has ended.
    std::vector<std::vector<std::string>> steps() const;

private:
    std::size_t roundIndex() const;

    Terms m_terms;
    std::vector<Round> m_rounds;
    int m_turnsTaken = 0;
    std::optional<Side> m_resigner;
};

} // namespace gameverse::subwords
