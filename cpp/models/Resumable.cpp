#include "Resumable.h"

#include "EngineCommand.h"
#include "JsonText.h"
#include "RecordJson.h"
#include "Translation.h"
#include "match/PlayerName.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace gameverse {
namespace {

QString fieldFor(Side side)
{
    return toQString(keyOf(turnOf(side)));
}

QString seatsAsJson(const MatchPlan &plan)
{
    QJsonObject seats{{"player_one", fieldFor(plan.playerOne)}};
    for (const Side side : bothSides) {
        QJsonObject seat{{"name", toQString(plan.seats[side].name)}};
        if (const Opponent *computer = plan.seats[side].computer)
            seat["level"] = toQString(keyOf(computer->level));
        seats[fieldFor(side)] = seat;
    }
    if (!plan.engineCommand.isEmpty())
        seats["engine"] = plan.engineCommand;
    return jsonText(seats);
}

std::optional<MatchPlan> planOf(const Match &match, const QString &json)
{
    const QJsonDocument seats = QJsonDocument::fromJson(json.toUtf8());
    MatchPlan plan = MatchPlan::of(match);
    plan.engineCommand = seats["engine"].toString();
    for (const Side side : bothSides) {
        const QJsonValue seat = seats[fieldFor(side)];
        plan.seats[side] = {seat["name"].toString().toStdString(),
                            opponentAt(match.game(), seat["level"].toString().toStdString())};
        if (checkPlayerName(plan.seats[side].name)
            || plan.seats[side].isComputer() == seat["level"].isUndefined())
            return std::nullopt;
    }
    const auto playerOne = sideWithKey(seats["player_one"].toString().toStdString());
    if (!playerOne || plan.seats[*playerOne].isComputer())
        return std::nullopt;
    plan.playerOne = *playerOne;
    return plan;
}

} // namespace

Resumable Resumable::of(const MatchPlan &plan, const Match &match, KeptMatch progress)
{
    progress.gameKey = toQString(plan.game->key);
    progress.seats = seatsAsJson(plan);
    progress.record = toJson(match.record());
    return {plan, match, std::move(progress)};
}

std::variant<Resumable, Refusal> Resumable::read(const KeptMatch &stored)
{
    const auto recorded = matchFromJson(stored.record);
    if (const auto *refusal = std::get_if<Refusal>(&recorded))
        return *refusal;
    const auto &match = std::get<Match>(recorded);
    if (toQString(match.game().key) != stored.gameKey)
        return Refusal{phrase("Record", "Its record is of another game.")};
    if (match.result() != Result::Ongoing)
        return Refusal{phrase("Record", "Its record is of a match that is over.")};
    const auto plan = planOf(match, stored.seats);
    if (!plan)
        return Refusal{phrase("Record", "Its players cannot be read.")};
    if (!stored.hasSaneProgress())
        return Refusal{phrase("Record", "Its identity or its times are not valid.")};
    return Resumable{*plan, match, stored};
}

} // namespace gameverse
