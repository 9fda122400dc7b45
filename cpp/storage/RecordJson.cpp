#include "RecordJson.h"

#include "Translation.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gameverse {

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

    const QJsonObject object{
        {"game", toQString(record.gameKey)},         {"variant", toQString(record.variant)},
        {"format", toQString(keyOf(record.format))}, {"options", options},
        {"seed", QString::number(record.seed)}, // A JSON number cannot hold 64 bits.
        {"start", toQString(record.startPosition)},  {"rounds", rounds},
    };
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace gameverse
