#include "features/trivia/KeptTrivia.h"

#include "catalogue/Catalogue.h"
#include "core/Text.h"
#include "match/PlayerName.h"
#include "services/storage/RecordJson.h"
#include "services/text/JsonText.h"
#include "services/text/Translation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gameverse {
namespace {

QString teamsAsJson(const QList<Team> &teams)
{
    QJsonArray array;
    for (const Team &team : teams) {
        QJsonObject object{{"name", team.name}};
        if (team.level)
            object["level"] = toQString(keyOf(*team.level));
        array.append(object);
    }
    return jsonText({{"teams", array}});
}

/// None unless all are sound.
QList<Team> teamsIn(const QString &json)
{
    QList<Team> teams;
    for (const QJsonValue team : QJsonDocument::fromJson(json.toUtf8())["teams"].toArray()) {
        const QString name = team["name"].toString();
        const Opponent *computer =
            findGame(triviaKey)->findOpponent(team["level"].toString().toStdString());
        if (checkPlayerName(name.toStdString())
            || (computer == nullptr) != team["level"].isUndefined())
            return {};
        teams.append({name, computer != nullptr ? std::optional(computer->level) : std::nullopt});
    }
    return teams.size() > trivia::mostTeams || teams.value(0).level ? QList<Team>() : teams;
}

} // namespace

KeptTrivia KeptTrivia::of(const TriviaGame &game)
{
    return {game.plan, game.seed, game.match,
            game.hasOpenCard() ? std::optional(game.card.value().question.id()) : std::nullopt};
}

KeptMatch KeptTrivia::stored(KeptMatch progress) const
{
    MatchRecord record{.gameKey = std::string(triviaKey),
                       .variant = std::string(keyOf(plan.mode)),
                       .options = {{"teams", std::to_string(plan.teams.size())}},
                       .seed = seed,
                       .rounds = {match.steps()}};
    record.options[option::clock] = plan.asMatchPlan().clock;
    if (!plan.packName.isEmpty())
        record.options["pack"] = plan.packName.toStdString();
    if (openQuestion)
        record.options["question"] = std::to_string(*openQuestion);
    progress.gameKey = toQString(triviaKey);
    progress.seats = teamsAsJson(plan.teams);
    progress.record = toJson(record);
    return progress;
}

std::variant<KeptTrivia, Refusal> KeptTrivia::read(const KeptMatch &stored)
{
    auto reading = recordFromJson(stored.record);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        return *refusal;
    auto &record = std::get<MatchRecord>(reading);
    if (record.gameKey != triviaKey || findGame(triviaKey)->findVariant(record.variant) == nullptr)
        return Refusal{phrase("Record", "Its record is of another game.")};
    const TriviaPlan plan{trivia::modeWithKey(record.variant),
                          wholeNumber<std::uint16_t>(record.options[option::clock]).value_or(0),
                          teamsIn(stored.seats), toQString(record.options["pack"])};
    if (plan.teams.isEmpty() || record.options["teams"] != std::to_string(plan.teams.size()))
        return Refusal{phrase("Record", "Its players cannot be read.")};
    if (!stored.hasSaneProgress())
        return Refusal{phrase("Record", "Its identity or its times are not valid.")};

    trivia::TriviaMatch match(plan.mode, static_cast<int>(plan.teams.size()), record.seed);
    for (const std::string &step : record.rounds.front()) {
        if (!match.play(step))
            return Refusal{phrase("Record", "Its step \"%1\" is not legal.").with(excerptOf(step))};
    }
    if (match.stage() == trivia::Stage::Over)
        return Refusal{phrase("Record", "Its record is of a match that is over.")};
    return KeptTrivia{plan, record.seed, match,
                      wholeNumber<trivia::QuestionId>(record.options["question"])};
}

} // namespace gameverse
