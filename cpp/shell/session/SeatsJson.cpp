#include "shell/session/SeatsJson.h"

#include "match/PlayerName.h"
#include "services/external/EngineCommand.h"
#include "services/text/JsonText.h"
#include "services/text/Translation.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gameverse {
namespace {

QString fieldFor(Side side)
{
    return toQString(keyOf(turnOf(side)));
}

} // namespace

QString seatsAsJson(const MatchPlan &plan)
{
    QJsonObject seats{{"player_one", fieldFor(plan.playerOne)}};
    for (const Side side : bothSides) {
        QJsonObject seat{{"name", toQString(plan.seats[side].name)}};
        if (const Opponent *computer = plan.seats[side].computer)
            seat["level"] = toQString(keyOf(computer->grade()));
        seats[fieldFor(side)] = seat;
    }
    if (!plan.engineCommand.isEmpty())
        seats["engine"] = plan.engineCommand;
    if (const QJsonObject settings = plan.engineSettings.toJson(); !settings.isEmpty())
        seats["engine_settings"] = settings;
    return jsonText(seats);
}

std::optional<MatchPlan> withSeats(MatchPlan plan, const QString &json)
{
    const QJsonDocument seats = QJsonDocument::fromJson(json.toUtf8());
    for (const Side side : bothSides) {
        const QJsonValue seat = seats[fieldFor(side)];
        plan.seats[side] = {
            seat["name"].toString().toStdString(),
            opponentAt(*plan.game, seat["level"].toString().toStdString(), plan.variant)};
        if (checkPlayerName(plan.seats[side].name)
            || plan.seats[side].isComputer() == seat["level"].isUndefined())
            return std::nullopt;
    }
    const auto playerOne = sideWithKey(seats["player_one"].toString().toStdString());
    if (!playerOne || plan.seats[*playerOne].isComputer())
        return std::nullopt;
    plan.playerOne = *playerOne;
    if (plan.seats[opposite(*playerOne)].computer == &installedEngine()) {
        plan.engineCommand = seats["engine"].toString();
        plan.engineSettings = EngineSettings::fromJson(seats["engine_settings"].toObject());
    }
    return plan;
}

} // namespace gameverse
