#include "shell/tournament/TournamentTables.h"

#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "tournament/Knockout.h"

namespace gameverse {
namespace {

using enum TournamentFormat;

QString scoreOf(const Pairing &game, int entrant)
{
    if (game.isPending())
        return {};
    if (game.isForfeit)
        return game.pointsOf(entrant) > 0 ? "+" : "−";
    return game.result == Result::Draw ? "½" : TournamentWords::points(game.pointsOf(entrant));
}

} // namespace

TableContents TournamentTables::games() const
{
    TableContents table{
        {{tr("Round"), 130}, {tr("Players"), 340}, {tr("Game"), 180}, {tr("Result"), 190}}};
    const int current = m_state.round();
    for (const Pairing &game : m_state.pairings()) {
        const QStringList cells{m_words.round(game.round), m_words.meeting(game),
                                TournamentWords::nameOf(m_tournament.gameIn(game.round)),
                                m_words.result(game)};
        table.rows.append({cells, tr("%1: %2. %3. %4.").arg(cells[0], cells[1], cells[3], cells[2]),
                           game.round > current || game.isBye()});
    }
    return table;
}

TableContents TournamentTables::standings() const
{
    const TournamentTerms &terms = m_state.terms();
    TableContents table{{{tr("Place"), 64},
                         {tr("Player"), 190},
                         {terms.format == Knockout ? tr("Rounds won") : tr("Points"), 70}}};
    const int results = terms.format == RoundRobin ? terms.entrants : terms.rounds;
    for (int column = 1; terms.format != Knockout && column <= results; ++column)
        table.columns.append({Formats::number(column), terms.format == Swiss ? 62 : 32});
    for (const TieBreak tieBreak : tieBreaksOf(terms.format))
        table.columns.append({TournamentWords::nameOf(tieBreak), 92});

    const std::vector<Standing> standings = standingsOf(m_state);
    QList<int> lines(terms.entrants);
    for (int line = 0; line < terms.entrants; ++line)
        lines[standings[static_cast<std::size_t>(line)].entrant] = line;
    for (const Standing &standing : standings)
        table.rows << rowOf(standing, lines);
    return table;
}

// The lines are where each entrant stands in the table.
TableRow TournamentTables::rowOf(const Standing &standing, const QList<int> &lines) const
{
    const TournamentTerms &terms = m_state.terms();
    const int own = standing.entrant;
    const bool hasLeft = m_state.hasWithdrawn(own);
    const QString name =
        Formats::list({m_words.entrant(own), hasLeft ? tr("withdrawn") : QString()});
    QStringList cells{Formats::number(standing.place), name,
                      TournamentWords::points(standing.points)};
    const QString opening = (terms.format == Knockout ? tr("Place %1: %2. Rounds won: %3.")
                                                      : tr("Place %1: %2. Points: %3."))
                                .arg(cells[0], cells[1], cells[2]);

    QStringList results(terms.format == RoundRobin ? terms.entrants : terms.rounds);
    QStringList clauses;
    for (const Pairing &game : m_state.pairings()) {
        if (!game.has(own) || game.isPending() || (game.isBye() && terms.format == RoundRobin))
            continue;
        clauses << clauseOf(game, own);
        const std::optional<int> rival = game.rivalOf(own);
        if (terms.format == RoundRobin)
            results[lines[rival.value()]] = scoreOf(game, own);
        else
            results[game.round] = rival
                ? tr("%1 (%2)").arg(scoreOf(game, own), Formats::number(lines[*rival] + 1))
                : tr("Bye");
    }
    if (terms.format == RoundRobin)
        results[lines[own]] = "×";
    if (terms.format != Knockout)
        cells += results;

    QStringList tieBreaks;
    for (const TieBreak tieBreak : tieBreaksOf(terms.format)) {
        cells << TournamentWords::points(
            standing.tieBreaks[static_cast<std::size_t>(tieBreaks.size())]);
        tieBreaks << tr("%1: %2.").arg(TournamentWords::nameOf(tieBreak), cells.last());
    }
    return {cells, paragraphOf(QStringList{opening} + clauses + tieBreaks), hasLeft};
}

QString TournamentTables::clauseOf(const Pairing &game, int entrant) const
{
    if (game.isBye())
        return tr("Had a bye.");
    const QString rival = m_tournament.entrants[game.rivalOf(entrant).value()].name;
    if (game.result == Result::Draw && !game.isForfeit)
        return tr("Drew with %1.").arg(rival);
    if (game.pointsOf(entrant) > 0)
        return (game.isForfeit ? tr("Beat %1 by forfeit.") : tr("Beat %1.")).arg(rival);
    return (game.isForfeit ? tr("Forfeited to %1.") : tr("Lost to %1.")).arg(rival);
}

QList<TieRow> TournamentTables::bracket() const
{
    QList<TieRow> ties;
    const int rounds = m_state.terms().format == Knockout ? m_state.terms().rounds : 0;
    for (int round = 0; round < rounds; ++round) {
        for (int board = 0; board < 1 << (rounds - 1 - round); ++board)
            ties << tieAt(round, board);
    }
    return ties;
}

TieRow TournamentTables::tieAt(int round, int board) const
{
    const Pairings &all = m_state.pairings();
    Pairings games;
    std::ranges::copy_if(all, std::back_inserter(games), [&](const Pairing &game) {
        return game.round == round && game.board == board;
    });
    const std::optional<int> winner = knockout::winnerOf(all, round, board);
    const bool isBye = std::ranges::any_of(games, &Pairing::isBye);
    TieRow tie{round, board};
    QStringList spokenNames;
    for (int line = 0; line < 2; ++line) {
        std::optional<int> entrant = knockout::winnerOf(all, round - 1, 2 * board + line);
        if (round == 0 && !games.empty())
            entrant = line == 0 ? games.front().first : games.front().second;
        QStringList scores;
        if (entrant && !isBye)
            std::ranges::transform(games, std::back_inserter(scores),
                                   [&](const Pairing &game) { return scoreOf(game, *entrant); });
        tie.names << (entrant ? m_tournament.entrants[*entrant].name : QString());
        tie.scores << paragraphOf(scores);
        spokenNames << (entrant ? m_words.entrant(*entrant) : tr("a winner still to come"));
        if (entrant && entrant == winner)
            tie.winner = line;
    }

    if (isBye) {
        tie.names[1] = tr("Bye");
        tie.spoken = tr("%1: %2 has a bye.").arg(m_words.round(round), spokenNames[0]);
        return tie;
    }
    QStringList sentences{
        tr("%1: %2 against %3.").arg(m_words.round(round), spokenNames[0], spokenNames[1])};
    for (const Pairing &game : games)
        sentences << tr("%1.").arg(m_words.result(game));
    if (winner && games.back().result == Result::Draw)
        sentences << tr("%1 wins as the higher seed.").arg(m_tournament.entrants[*winner].name);
    tie.spoken = paragraphOf(sentences);
    return tie;
}

} // namespace gameverse
