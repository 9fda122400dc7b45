// A tournament's pairings and results, whoever plays and whatever the game. See
// docs/tournaments.md.
#pragma once

#include "tournament/Pairing.h"

#include <set>

namespace gameverse {

enum class TournamentFormat : std::uint8_t { RoundRobin, Knockout, Swiss };

inline constexpr std::array tournamentFormats{TournamentFormat::RoundRobin,
                                              TournamentFormat::Knockout, TournamentFormat::Swiss};

std::string_view keyOf(TournamentFormat format);
std::optional<TournamentFormat> tournamentFormatWithKey(std::string_view key);

struct TournamentTerms {
    static constexpr int fewestEntrants = 3;
    static constexpr int mostEntrants = 32;

    TournamentFormat format = TournamentFormat::RoundRobin;
    int entrants = 0;
    int rounds = 0;

    /// Only a Swiss has a choice of rounds, and gets the nearest number that it can have.
    static TournamentTerms of(TournamentFormat format, int entrants, int wantedRounds = 0);

    bool operator==(const TournamentTerms &) const = default;
};

/// A pairing's number is its place in pairings(), which only ever grows.
class Tournament {
public:
    /// With its first pairings made.
    explicit Tournament(const TournamentTerms &terms);
    /// None if no tournament can have come to that.
    static std::optional<Tournament> restore(const TournamentTerms &terms, Pairings pairings,
                                             std::set<int> withdrawn);

    const TournamentTerms &terms() const { return m_terms; }
    const Pairings &pairings() const { return m_pairings; }
    const Pairing &pairing(int number) const
    {
        return m_pairings.at(static_cast<std::size_t>(number));
    }
    bool hasWithdrawn(int entrant) const { return m_withdrawn.contains(entrant); }
    /// It has neither withdrawn nor been knocked out, and the tournament goes on.
    bool isIn(int entrant) const;
    /// The round that is being played, or the last one.
    int round() const;
    /// The numbers of that round's games that are still to be played.
    std::vector<int> pending() const;
    /// The one of those that the entrant is in.
    std::optional<int> gameOf(int entrant) const;
    bool isOver() const { return pending().empty(); }

    /// False, with no change, unless that game is pending.
    bool record(int number, Result result);
    /// Its results stand, and it forfeits every game that it has been or will be paired for.
    bool withdraw(int entrant) { return withdrawTogether({entrant}); }
    /// None of them wins by another's forfeit, except in a knockout, where someone has to go on.
    bool withdrawTogether(const std::set<int> &entrants);

    bool operator==(const Tournament &) const = default;

private:
    Pairings nextPairings() const;
    void advance();
    bool isSound() const;

    TournamentTerms m_terms;
    Pairings m_pairings;
    std::set<int> m_withdrawn;
};

} // namespace gameverse
