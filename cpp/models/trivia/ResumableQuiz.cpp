#include "ResumableQuiz.h"

#include "JsonText.h"
#include "RecordJson.h"
#include "Translation.h"
#include "catalogue/Catalogue.h"
#include "core/Text.h"
#include "match/PlayerName.h"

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

ResumableQuiz &ResumableQuiz::encode()
{
    MatchRecord record{.gameKey = std::string(triviaKey),
                       .variant = std::string(keyOf(plan.mode)),
                       .options = {{"teams", std::to_string(plan.teams.size())}},
                       .seed = seed,
                       .rounds = {quiz.steps()}};
    record.options[option::clock] =
        plan.secondsToAnswer > 0 ? std::to_string(plan.secondsToAnswer) : "untimed";
    if (!plan.packName.isEmpty())
        record.options["pack"] = plan.packName.toStdString();
    if (openQuestion)
        record.options["question"] = std::to_string(*openQuestion);
    stored.gameKey = toQString(triviaKey);
    stored.seats = teamsAsJson(plan.teams);
    stored.record = toJson(record);
    return *this;
}

std::variant<ResumableQuiz, Refusal> ResumableQuiz::read(const KeptMatch &stored)
{
    auto reading = recordFromJson(stored.record);
    if (const auto *refusal = std::get_if<Refusal>(&reading))
        return *refusal;
    auto &record = std::get<MatchRecord>(reading);
    if (record.gameKey != triviaKey || findGame(triviaKey)->findVariant(record.variant) == nullptr)
        return Refusal{phrase("Record", "Its record is of another game.")};
    const QuizPlan plan{trivia::modeWithKey(record.variant),
                        wholeNumber<std::uint16_t>(record.options[option::clock]).value_or(0),
                        teamsIn(stored.seats), toQString(record.options["pack"])};
    if (plan.teams.isEmpty() || record.options["teams"] != std::to_string(plan.teams.size()))
        return Refusal{phrase("Record", "Its players cannot be read.")};
    if (!stored.hasSaneProgress())
        return Refusal{phrase("Record", "Its identity or its times are not valid.")};

    trivia::Quiz quiz(plan.mode, static_cast<int>(plan.teams.size()), record.seed);
    for (const std::string &step : record.rounds.front()) {
        if (!quiz.play(step))
            return Refusal{phrase("Record", "Its step \"%1\" is not legal.").with(excerptOf(step))};
    }
    if (quiz.stage() == trivia::Stage::Over)
        return Refusal{phrase("Record", "Its record is of a match that is over.")};
    return ResumableQuiz{plan, record.seed, quiz,
                         wholeNumber<trivia::QuestionId>(record.options["question"]), stored};
}

} // namespace gameverse
