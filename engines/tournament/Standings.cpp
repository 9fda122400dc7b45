#include "tournament/Standings.h"

#include "tournament/Knockout.h"

#include <algorithm>
#include <map>

namespace gameverse {
namespace {

class ScoreSheet {
public:
    explicit ScoreSheet(const Tournament &tournament)
        : m_tournament(tournament)
        , m_isSwiss(tournament.terms().format == TournamentFormat::Swiss)
    {
        for (const Pairing &game : tournament.pairings()) {
            // Only in a Swiss is a bye a point: a round robin gives everyone one.
            if (game.isPending() || (game.isBye() && !m_isSwiss))
                continue;
            m_games.push_back(game);
            m_points[game.first] += game.pointsOf(game.first);
            if (game.second)
                m_points[*game.second] += game.pointsOf(*game.second);
        }
    }

    double pointsOf(int entrant) const
    {
        return m_points.contains(entrant) ? m_points.at(entrant) : 0;
    }

    double valueOf(TieBreak tieBreak, int entrant) const
    {
        double sum = 0;
        for (const Pairing &game : m_games)
            sum += game.has(entrant) ? shareOf(tieBreak, entrant, game) : 0;
        return sum;
    }

    double roundsWon(int entrant) const
    {
        std::set<int> rounds;
        for (const Pairing &game : m_tournament.pairings()) {
            if (knockout::winnerOf(m_tournament.pairings(), game.round, game.board) == entrant)
                rounds.insert(game.round);
        }
        return static_cast<double>(rounds.size());
    }

private:
    double shareOf(TieBreak tieBreak, int entrant, const Pairing &game) const
    {
        // As in FIDE's rules, an unplayed Swiss game is against a player with one's own score.
        const double rivals =
            pointsOf(m_isSwiss && !game.wasPlayed() ? entrant : game.rivalOf(entrant).value());
        const double points = game.pointsOf(entrant);
        switch (tieBreak) {
        case TieBreak::DirectEncounter:
            return rivals == pointsOf(entrant) ? points : 0;
        case TieBreak::Buchholz:
            return rivals;
        case TieBreak::SonnebornBerger:
            return points * rivals;
        case TieBreak::Wins:
            break;
        }
        return game.wasPlayed() && points == 1 ? 1 : 0;
    }

    const Tournament &m_tournament;
    bool m_isSwiss;
    Pairings m_games;
    std::map<int, double> m_points;
};

} // namespace

std::string_view keyOf(TieBreak tieBreak)
{
    constexpr std::array keys{"direct_encounter", "buchholz", "sonneborn_berger", "wins"};
    return keys[static_cast<std::size_t>(tieBreak)];
}

std::vector<TieBreak> tieBreaksOf(TournamentFormat format)
{
    using enum TieBreak;
    if (format == TournamentFormat::Knockout)
        return {};
    return {format == TournamentFormat::Swiss ? Buchholz : DirectEncounter, SonnebornBerger, Wins};
}

std::vector<Standing> standingsOf(const Tournament &tournament)
{
    const TournamentTerms &terms = tournament.terms();
    const ScoreSheet sheet(tournament);
    std::vector<Standing> standings;
    for (int entrant = 0; entrant < terms.entrants; ++entrant) {
        Standing standing{.entrant = entrant,
                          .points = terms.format == TournamentFormat::Knockout
                              ? sheet.roundsWon(entrant)
                              : sheet.pointsOf(entrant)};
        for (const TieBreak tieBreak : tieBreaksOf(terms.format))
            standing.tieBreaks.push_back(sheet.valueOf(tieBreak, entrant));
        standings.push_back(standing);
    }

    const auto isAhead = [](const Standing &one, const Standing &other) {
        return std::tie(one.points, one.tieBreaks) > std::tie(other.points, other.tieBreaks);
    };
    std::ranges::stable_sort(standings, isAhead);
    for (Standing &standing : standings)
        standing.place = 1
            + static_cast<int>(std::ranges::lower_bound(standings, standing, isAhead)
                               - standings.begin());
    return standings;
}

} // namespace gameverse
