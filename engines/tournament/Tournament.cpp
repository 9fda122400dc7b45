#include "tournament/Tournament.h"

#include "tournament/Knockout.h"
#include "tournament/RoundRobin.h"
#include "tournament/Swiss.h"

#include <algorithm>

namespace gameverse {

using enum TournamentFormat;

std::string_view keyOf(TournamentFormat format)
{
    constexpr std::array keys{"round_robin", "knockout", "swiss"};
    return keys[static_cast<std::size_t>(format)];
}

std::optional<TournamentFormat> tournamentFormatWithKey(std::string_view key)
{
    for (const TournamentFormat format : tournamentFormats) {
        if (keyOf(format) == key)
            return format;
    }
    return std::nullopt;
}

TournamentTerms TournamentTerms::of(TournamentFormat format, int entrants, int wantedRounds)
{
    if (format == Swiss)
        return {
            format, entrants,
            std::clamp(wantedRounds, swiss::fewestRounds(entrants), swiss::mostRounds(entrants))};
    return {format, entrants,
            format == Knockout ? knockout::roundsFor(entrants) : round_robin::roundsFor(entrants)};
}

Tournament::Tournament(const TournamentTerms &terms) : m_terms(terms)
{
    advance();
}

std::optional<Tournament> Tournament::restore(const TournamentTerms &terms, Pairings pairings,
                                              std::set<int> withdrawn)
{
    if (terms.entrants < TournamentTerms::fewestEntrants
        || terms.entrants > TournamentTerms::mostEntrants
        || terms != TournamentTerms::of(terms.format, terms.entrants, terms.rounds))
        return std::nullopt;
    Tournament tournament(terms);
    tournament.m_pairings = std::move(pairings);
    tournament.m_withdrawn = std::move(withdrawn);
    return tournament.isSound() ? std::optional(tournament) : std::nullopt;
}

bool Tournament::isSound() const
{
    const auto isWithin = [](int number, int count) { return number >= 0 && number < count; };
    const auto isSoundGame = [&](const Pairing &game) {
        return isWithin(game.round, m_terms.rounds) && isWithin(game.board, m_terms.entrants)
            && isWithin(game.first, m_terms.entrants)
            && (game.isBye()
                    ? game.result == Result::FirstWins
                    : isWithin(*game.second, m_terms.entrants) && game.second != game.first);
    };
    return !m_pairings.empty() && std::ranges::all_of(m_pairings, isSoundGame)
        && std::ranges::is_sorted(m_pairings, {}, &Pairing::round) && nextPairings().empty();
}

bool Tournament::isIn(int entrant) const
{
    const auto knocksOut = [&](const Pairing &game) {
        return m_terms.format == Knockout && game.has(entrant)
            && knockout::winnerOf(m_pairings, game.round, game.board).value_or(entrant) != entrant;
    };
    return entrant >= 0 && entrant < m_terms.entrants && !isOver() && !hasWithdrawn(entrant)
        && std::ranges::none_of(m_pairings, knocksOut);
}

int Tournament::round() const
{
    const auto found = std::ranges::find_if(m_pairings, &Pairing::isPending);
    return (found != m_pairings.end() ? *found : m_pairings.back()).round;
}

std::vector<int> Tournament::pending() const
{
    std::vector<int> numbers;
    const int current = round();
    for (int number = 0; number < std::ssize(m_pairings); ++number) {
        if (pairing(number).isPending() && pairing(number).round == current)
            numbers.push_back(number);
    }
    return numbers;
}

std::optional<int> Tournament::gameOf(int entrant) const
{
    for (const int number : pending()) {
        if (pairing(number).has(entrant))
            return number;
    }
    return std::nullopt;
}

bool Tournament::record(int number, Result result)
{
    if (result == Result::Ongoing || std::ranges::count(pending(), number) == 0)
        return false;
    m_pairings[static_cast<std::size_t>(number)].result = result;
    advance();
    return true;
}

bool Tournament::withdrawTogether(const std::set<int> &entrants)
{
    if (!std::ranges::all_of(entrants, [this](int entrant) { return isIn(entrant); }))
        return false;
    m_withdrawn.insert(entrants.begin(), entrants.end());
    advance();
    return true;
}

Pairings Tournament::nextPairings() const
{
    if (m_terms.format == RoundRobin)
        return m_pairings.empty() ? round_robin::schedule(m_terms.entrants) : Pairings();
    if (m_terms.format == Knockout)
        return m_pairings.empty() ? knockout::firstRound(m_terms.entrants)
                                  : knockout::next(m_pairings);
    if (!m_pairings.empty() && (!pending().empty() || round() + 1 == m_terms.rounds))
        return {};
    std::vector<int> players;
    for (int entrant = 0; entrant < m_terms.entrants; ++entrant) {
        if (!hasWithdrawn(entrant))
            players.push_back(entrant);
    }
    return swiss::next(m_pairings, players);
}

void Tournament::advance()
{
    for (;;) {
        for (Pairing &game : m_pairings) {
            if (game.isPending() && (hasWithdrawn(game.first) || hasWithdrawn(*game.second))) {
                game.result = hasWithdrawn(game.first) ? Result::SecondWins : Result::FirstWins;
                if (hasWithdrawn(game.first) && hasWithdrawn(*game.second)
                    && m_terms.format != Knockout)
                    game.result = Result::Draw;
                game.isForfeit = true;
            }
        }
        const Pairings next = nextPairings();
        if (next.empty())
            return;
        m_pairings.insert(m_pairings.end(), next.begin(), next.end());
    }
}

} // namespace gameverse
