#include "shell/tournament/TournamentWords.h"

#include "catalogue/Catalogue.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"
#include "shell/models/GameNames.h"

#include <QLocale>

namespace gameverse {

QString TournamentWords::nameOf(TournamentFormat format)
{
    return QStringList{tr("Round robin"), tr("Knockout"), tr("Swiss")}[static_cast<int>(format)];
}

QList<ChoiceModel::Option> TournamentWords::formatOptions()
{
    QList<ChoiceModel::Option> formats;
    for (const TournamentFormat format : tournamentFormats)
        formats.append({toQString(keyOf(format)), nameOf(format)});
    return formats;
}

QString TournamentWords::rulesOf(TournamentFormat format)
{
    if (format == TournamentFormat::Knockout)
        return tr("Each round's winners go on, and the top seeds have any byes. A drawn match is "
                  "replayed with the sides exchanged. After two draws the higher seed goes on.");
    if (format == TournamentFormat::Swiss)
        return tr(
            "Players with like scores meet, and no two meet twice. A win or a bye is a point, "
            "and a draw a half. Ties go by Buchholz (the opponents' points), then by "
            "Sonneborn-Berger (the points of those beaten, and half of those drawn with), "
            "then by wins.");
    return tr("Everyone meets everyone once. A win is a point, and a draw a half. Ties go by the "
              "direct encounter, then by Sonneborn-Berger (the points of those beaten, and half of "
              "those drawn with), then by wins.");
}

QString TournamentWords::nameOf(TieBreak tieBreak)
{
    return QStringList{tr("Direct encounter"), tr("Buchholz"), tr("Sonneborn-Berger"),
                       tr("Wins")}[static_cast<int>(tieBreak)];
}

QString TournamentWords::nameOf(const TournamentGame &game)
{
    return Formats::list(
        {GameNames::game(game.gameKey), GameNames::variant(game.gameKey, game.variant)});
}

QString TournamentWords::points(double points)
{
    return QLocale().toString(points, 'f', QLocale::FloatingPointShortest);
}

QString TournamentWords::entrant(int number) const
{
    const Entrant &entrant = m_tournament.entrants[number];
    return entrant.isComputer()
        ? tr("%1 (%2)").arg(entrant.name, GameNames::level(entrant.levelKey))
        : entrant.name;
}

QString TournamentWords::round(int round) const
{
    const TournamentTerms &terms = m_tournament.state.terms();
    const QStringList lastRounds{tr("Final"), tr("Semi-final"), tr("Quarter-final")};
    if (terms.format == TournamentFormat::Knockout && terms.rounds - round <= lastRounds.size())
        return lastRounds[terms.rounds - round - 1];
    return tr("Round %1 of %2").arg(Formats::number(round + 1), Formats::number(terms.rounds));
}

QString TournamentWords::meeting(const Pairing &game) const
{
    if (game.isBye())
        return entrant(game.first);
    const TournamentGame &played = m_tournament.gameIn(game.round);
    const GameEntry *entry = findGame(played.gameKey.toStdString());
    if (entry == nullptr || !entry->traits.hasChoiceOfSide)
        return tr("%1 against %2").arg(entrant(game.first), entrant(*game.second));
    return tr("%1 as %2 against %3")
        .arg(entrant(game.first),
             translated(entry->sidesIn(played.variant.toStdString()).first.name),
             entrant(*game.second));
}

QString TournamentWords::result(const Pairing &game) const
{
    if (game.isBye())
        return tr("Bye");
    const std::optional<Side> winner = winnerOf(game.result);
    if (!winner && game.isForfeit)
        return tr("Both forfeited");
    if (!winner)
        return game.isPending() ? tr("To be played") : tr("Draw");
    return (game.isForfeit ? tr("%1 won by forfeit") : tr("%1 won"))
        .arg(m_tournament.entrants[game.at(*winner)].name);
}

QStringList TournamentWords::podium() const
{
    if (!m_tournament.state.isOver())
        return {};
    QStringList places(3);
    for (const Standing &standing : standingsOf(m_tournament.state)) {
        if (standing.place <= places.size()) {
            QString &names = places[standing.place - 1];
            names = Formats::list({names, m_tournament.entrants[standing.entrant].name});
        }
    }
    return places;
}

QString TournamentWords::progress() const
{
    return m_tournament.state.isOver() ? tr("Won by %1").arg(podium().first())
                                       : round(m_tournament.state.round());
}

QString TournamentWords::status(std::optional<int> next) const
{
    const Tournament &state = m_tournament.state;
    if (state.isOver()) {
        QStringList sentences{tr("The tournament is over.")};
        const QStringList patterns{tr("First: %1."), tr("Second: %1."), tr("Third: %1.")};
        const QStringList places = podium();
        for (int place = 0; place < places.size(); ++place)
            sentences << (places[place].isEmpty() ? QString() : patterns[place].arg(places[place]));
        return paragraphOf(sentences);
    }
    const QString stage =
        tr("%1: %2.").arg(round(state.round()), nameOf(m_tournament.gameIn(state.round())));
    if (!next)
        return paragraphOf({stage, tr("The computers are playing.")});
    const Pairing &game = state.pairing(*next);
    const bool isReplay = std::ranges::any_of(state.pairings(), [&](const Pairing &other) {
        return other.round == game.round && other.board == game.board && other.wasPlayed();
    });
    return paragraphOf(
        {stage,
         (isReplay ? tr("Next, to settle a draw: %1.") : tr("Next: %1.")).arg(meeting(game))});
}

} // namespace gameverse
