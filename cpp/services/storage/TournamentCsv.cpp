#include "services/storage/TournamentCsv.h"

#include "services/storage/ExportFile.h"
#include "services/storage/TournamentRepository.h"
#include "services/text/Translation.h"
#include "tournament/Standings.h"

namespace gameverse {
namespace {

QString resultOf(const Pairing &game, int entrant)
{
    if (game.isBye() || game.isPending())
        return game.isBye() ? "bye" : "pending";
    if (game.result == Result::Draw)
        return keyOf(Verdict::Draw);
    const QString key = keyOf(game.pointsOf(entrant) > 0 ? Verdict::Win : Verdict::Loss);
    return game.isForfeit ? "forfeit_" + key : key;
}

/// A knockout's replay follows its draw in the same cells.
QStringList roundOf(const StoredTournament &tournament, int entrant, int round)
{
    QString opponent;
    QStringList sides;
    QStringList results;
    for (const Pairing &game : tournament.state.pairings()) {
        if (game.round != round || !game.has(entrant))
            continue;
        results << resultOf(game, entrant);
        if (const std::optional<int> rival = game.rivalOf(entrant)) {
            opponent = tournament.entrants[*rival].name;
            sides << toQString(keyOf(turnOf(game.sideOf(entrant))));
        }
    }
    return {ExportFile::textCell(tournament.gameIn(round).key()), ExportFile::textCell(opponent),
            sides.join(' '), results.join(' ')};
}

} // namespace

void exportTournament(Database &database, const QString &uid, const QString &path)
{
    const StoredTournament tournament = TournamentRepository(database).get(uid);
    const TournamentTerms &terms = tournament.state.terms();
    QStringList header{"place", "player", "level", "seed", "withdrawn", "points"};
    for (const TieBreak tieBreak : tieBreaksOf(terms.format))
        header << toQString(keyOf(tieBreak));
    for (int round = 1; round <= terms.rounds; ++round) {
        for (const char *column : {"game", "opponent", "side", "result"})
            header << QStringLiteral("round_%1_%2").arg(round).arg(column);
    }

    ExportFile file(database, path);
    file.writeRow(header);
    for (const Standing &standing : standingsOf(tournament.state)) {
        const Entrant &entrant = tournament.entrants[standing.entrant];
        QStringList cells{QString::number(standing.place),
                          ExportFile::textCell(entrant.name),
                          ExportFile::textCell(entrant.levelKey),
                          QString::number(standing.entrant + 1),
                          tournament.state.hasWithdrawn(standing.entrant) ? "1" : "0",
                          QString::number(standing.points)};
        for (const double value : standing.tieBreaks)
            cells << QString::number(value);
        for (int round = 0; round < terms.rounds; ++round)
            cells << roundOf(tournament, standing.entrant, round);
        file.writeRow(cells);
    }
    file.commit();
}

} // namespace gameverse
