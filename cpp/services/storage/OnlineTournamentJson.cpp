#include "services/storage/OnlineTournamentJson.h"

#include "match/PlayerName.h"
#include "services/storage/ResultKey.h"
#include "services/text/JsonText.h"

#include <QJsonArray>

namespace gameverse {
namespace {

Pairings pairingsIn(const QJsonArray &games)
{
    Pairings pairings;
    for (const QJsonValue game : games)
        pairings.push_back({game[0].toInt(-1), game[1].toInt(-1), game[2].toInt(-1),
                            game[3].isNull() ? std::nullopt : std::optional(game[3].toInt(-1)),
                            resultWithKey(game[4].toString()), game[5].toBool()});
    return pairings;
}

} // namespace

QString toJson(const OnlineTournament &tournament)
{
    const std::optional<Tournament> &state = tournament.state;
    QJsonArray entrants;
    for (const OnlineTournament::Entrant &entrant : tournament.entrants)
        entrants.append(QJsonObject{
            {"player", toQString(entrant.player)},
            {"name", toQString(entrant.name)},
            {"withdrawn", state && state->hasWithdrawn(static_cast<int>(entrants.size()))}});
    QJsonObject object{{"game", toQString(tournament.setup.gameKey)},
                       {"variant", toQString(tournament.setup.variant)},
                       {"clock", toQString(tournament.setup.clock)},
                       {"format", toQString(keyOf(tournament.format))},
                       {"places", tournament.places},
                       {"starts_at", qint64{tournament.startsAt}},
                       {"entrants", entrants}};
    if (state) {
        QJsonArray games;
        for (const Pairing &game : state->pairings())
            games.append(QJsonArray{game.round, game.board, game.first,
                                    game.second ? *game.second : QJsonValue(),
                                    toQString(keyOf(game.result)), game.isForfeit});
        object["rounds"] = state->terms().rounds;
        object["pairings"] = games;
    }
    return jsonText(object);
}

std::optional<OnlineTournament> onlineTournamentFromJson(const QString &json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
    const OnlineSetup setup{textIn(document["game"]), textIn(document["variant"]),
                            textIn(document["clock"])};
    const auto format = tournamentFormatWithKey(textIn(document["format"]));
    if (!format || std::holds_alternative<Refusal>(setup.newMatch(0)))
        return std::nullopt;
    OnlineTournament tournament{setup, *format, document["places"].toInt(),
                                document["starts_at"].toInteger()};

    std::set<int> withdrawn;
    for (const QJsonValue entrant : document["entrants"].toArray()) {
        if (entrant["withdrawn"].toBool())
            withdrawn.insert(static_cast<int>(tournament.entrants.size()));
        tournament.entrants.push_back({textIn(entrant["player"]), textIn(entrant["name"])});
        if (checkPlayerName(tournament.entrants.back().name))
            return std::nullopt;
    }
    const auto entered = static_cast<int>(tournament.entrants.size());
    if (entered > tournament.places || tournament.places > TournamentTerms::mostEntrants)
        return std::nullopt;
    if (document["pairings"].isUndefined())
        return tournament;
    tournament.state = Tournament::restore({*format, entered, document["rounds"].toInt()},
                                           pairingsIn(document["pairings"].toArray()), withdrawn);
    return tournament.state ? std::optional(tournament) : std::nullopt;
}

} // namespace gameverse
