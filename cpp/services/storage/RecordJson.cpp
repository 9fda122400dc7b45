#include "services/storage/RecordJson.h"

#include "core/Text.h"
#include "services/text/JsonText.h"
#include "services/text/Translation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gameverse {
namespace {

Refusal badField(const char *name)
{
    return {phrase("Record", "Its field \"%1\" is missing or not valid.").with(std::string(name))};
}

std::optional<std::vector<std::vector<std::string>>> roundsIn(const QJsonValue &value)
{
    std::vector<std::vector<std::string>> rounds;
    for (const auto &round : value.toArray()) {
        if (!round.isArray())
            return std::nullopt;
        rounds.emplace_back();
        for (const auto &step : round.toArray()) {
            if (!step.isString())
                return std::nullopt;
            rounds.back().push_back(step.toString().toStdString());
        }
    }
    return rounds.empty() ? std::nullopt : std::optional(rounds);
}

/// By RoundEnding. A round that a move ended, or that goes on, has no such field.
const QStringList &endingKeys()
{
    static const QStringList keys{"",         "draw_agreed", "out_of_time",
                                  "resigned", "abandoned",   "stalled"};
    return keys;
}

std::optional<PerSide<std::chrono::milliseconds>> timeLeftIn(const QJsonValue &value)
{
    const int first = value[0].toInt(-1);
    const int second = value[1].toInt(-1);
    if (first < 0 || second < 0)
        return std::nullopt;
    return PerSide<std::chrono::milliseconds>{std::chrono::milliseconds(first),
                                              std::chrono::milliseconds(second)};
}

QJsonArray jsonOf(const PerSide<std::chrono::milliseconds> &times)
{
    return {qint64{times.first.count()}, qint64{times.second.count()}};
}

} // namespace

QString toJson(const MatchRecord &record)
{
    QJsonObject options;
    for (const auto &[name, value] : record.options)
        options.insert(toQString(name), toQString(value));

    QJsonArray rounds;
    for (const std::vector<std::string> &round : record.rounds) {
        QJsonArray steps;
        for (const std::string &step : round)
            steps.append(toQString(step));
        rounds.append(steps);
    }

    QJsonObject object{
        {"game", toQString(record.gameKey)},         {"variant", toQString(record.variant)},
        {"format", toQString(keyOf(record.format))}, {"options", options},
        {"seed", QString::number(record.seed)}, // A JSON number cannot hold 64 bits.
        {"start", toQString(record.startPosition)},  {"rounds", rounds},
    };
    if (record.ending != RoundEnding::None)
        object["ending"] = endingKeys()[static_cast<int>(record.ending)];
    if (const auto &left = record.timeLeft)
        object["time_left"] = jsonOf(*left);
    QJsonArray earlierTimes;
    for (const auto &times : record.earlierTimes)
        earlierTimes.append(jsonOf(times));
    if (!earlierTimes.isEmpty())
        object["earlier_times"] = earlierTimes;
    if (record.quitter)
        object["quitter"] = toQString(keyOf(turnOf(*record.quitter)));
    if (record.isRefereed)
        object["refereed"] = true;
    return jsonText(object);
}

std::variant<MatchRecord, Refusal> recordFromJson(const QString &json)
{
    const QJsonDocument document = QJsonDocument::fromJson(json.toUtf8());
    if (!document.isObject())
        return Refusal{phrase("Record", "Its record is not a JSON object.")};
    for (const char *name : {"game", "variant", "format", "seed", "start"}) {
        if (!document[name].isString())
            return badField(name);
    }
    const auto text = [&](const char *name) { return document[name].toString().toStdString(); };

    const auto format = formatWithKey(text("format"));
    if (!format)
        return badField("format");
    const auto seed = wholeNumber<std::uint64_t>(text("seed"));
    if (!seed)
        return badField("seed");
    const auto rounds = roundsIn(document["rounds"]);
    if (!rounds)
        return badField("rounds");
    if (!document["options"].isObject())
        return badField("options");

    const qsizetype ending = endingKeys().indexOf(document["ending"].toString());
    if (ending < 0)
        return badField("ending");
    const auto timeLeft = timeLeftIn(document["time_left"]);
    if (!timeLeft && !document["time_left"].isUndefined())
        return badField("time_left");
    const auto quitter = sideWithKey(text("quitter"));
    if (!quitter && !document["quitter"].isUndefined())
        return badField("quitter");

    MatchRecord record{text("game"),
                       text("variant"),
                       *format,
                       {},
                       *seed,
                       text("start"),
                       *rounds,
                       static_cast<RoundEnding>(ending),
                       timeLeft,
                       quitter,
                       document["refereed"].toBool()};
    const QJsonObject options = document["options"].toObject();
    for (const QString &name : options.keys())
        record.options[name.toStdString()] = options[name].toString().toStdString();
    for (const auto &entry : document["earlier_times"].toArray()) {
        const auto times = timeLeftIn(entry);
        if (!times)
            return badField("earlier_times");
        record.earlierTimes.push_back(*times);
    }
    return record;
}

std::variant<Match, Refusal> matchFromJson(const QString &json)
{
    const auto record = recordFromJson(json);
    if (const auto *refusal = std::get_if<Refusal>(&record))
        return *refusal;
    return Match::fromRecord(std::get<MatchRecord>(record));
}

} // namespace gameverse
