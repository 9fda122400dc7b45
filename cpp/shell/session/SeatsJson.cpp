#include "shell/session/SeatsJson.h"

#include "match/PlayerName.h"
#include "services/external/EngineCommand.h"
#include "services/text/JsonText.h"
#include "services/text/Translation.h"

#include <QJsonArray>

namespace gameverse {
namespace {

QString fieldFor(Side side)
{
    return toQString(keyOf(turnOf(side)));
}

QJsonObject jsonOf(const Seat &seat)
{
    QJsonObject json{{"name", toQString(seat.name)}};
    if (seat.isComputer())
        json["level"] = toQString(keyOf(seat.computer->grade()));
    else if (seat.profile)
        json["profile"] = QJsonArray{qint64{seat.profile->id}, qint64{seat.profile->createdAt}};
    else
        json["guest"] = true;
    if (seat.matchesLevel)
        json["matches_level"] = true;
    return json;
}

/// A seat of version 5 does not say whose it is: the first player's is the owner's.
std::optional<Seat> seatIn(const QJsonValue &json, const MatchPlan &plan, bool isFirstPlayer)
{
    Seat seat{json["name"].toString().toStdString(),
              opponentAt(*plan.game, json["level"].toString().toStdString(), plan.variant)};
    if (checkPlayerName(seat.name) || seat.isComputer() == json["level"].isUndefined())
        return std::nullopt;
    const QJsonValue profile = json["profile"];
    if (seat.isComputer())
        seat.matchesLevel = json["matches_level"].toBool();
    else if (profile.isArray() || (isFirstPlayer && !json["guest"].toBool()))
        seat.profile = ProfileKey{profile[0].toInteger(), profile[1].toInteger()};
    return seat;
}

} // namespace

QString seatsAsJson(const MatchPlan &plan)
{
    QJsonObject seats{{"rated", plan.isRated}};
    if (!plan.teams.isEmpty()) {
        QJsonArray teams;
        for (const Seat &team : plan.players())
            teams << jsonOf(team);
        seats["teams"] = teams;
        return jsonText(seats);
    }
    seats["player_one"] = fieldFor(plan.playerOne);
    for (const Side side : bothSides)
        seats[fieldFor(side)] = jsonOf(plan.seats[side]);
    if (!plan.engineCommand.isEmpty())
        seats["engine"] = plan.engineCommand;
    if (const QJsonObject settings = plan.engineSettings.toJson(); !settings.isEmpty())
        seats["engine_settings"] = settings;
    return jsonText(seats);
}

std::optional<MatchPlan> withSeats(MatchPlan plan, const QString &json)
{
    const QJsonDocument seats = QJsonDocument::fromJson(json.toUtf8());
    const auto playerOne = sideWithKey(seats["player_one"].toString().toStdString());
    for (const Side side : bothSides) {
        const std::optional<Seat> seat = seatIn(seats[fieldFor(side)], plan, side == playerOne);
        if (!seat || !playerOne)
            return std::nullopt;
        plan.seats[side] = *seat;
    }
    plan.playerOne = playerOne.value();
    const Seat &own = plan.seats[plan.playerOne];
    const Seat &rival = plan.seats[opposite(plan.playerOne)];
    if (own.computer == &installedEngine() || (own.isComputer() && !rival.isComputer()))
        return std::nullopt;
    if (rival.computer == &installedEngine()) {
        plan.engineCommand = seats["engine"].toString();
        plan.engineSettings = EngineSettings::fromJson(seats["engine_settings"].toObject());
    }
    plan.isRated = seats["rated"].toBool() && plan.canBeRated();
    return plan;
}

std::optional<MatchPlan> withTeams(MatchPlan plan, const QString &json)
{
    const QJsonDocument seats = QJsonDocument::fromJson(json.toUtf8());
    for (const QJsonValue team : seats["teams"].toArray()) {
        const std::optional<Seat> seat = seatIn(team, plan, plan.teams.isEmpty());
        if (!seat)
            return std::nullopt;
        plan.teams << Team::of(*seat);
    }
    if (plan.teams.isEmpty() || plan.people() == 0)
        return std::nullopt;
    plan.isRated = seats["rated"].toBool() && plan.canBeRated();
    return plan;
}

bool isRated(const KeptMatch &stored)
{
    return QJsonDocument::fromJson(stored.seats.toUtf8())["rated"].toBool() && !stored.usedHints
        && !stored.usedUndo;
}

} // namespace gameverse
