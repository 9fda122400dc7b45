#include "features/records/Salvage.h"

#include "services/text/JsonText.h"

#include <QJsonArray>

namespace gameverse {
namespace {

int stepsIn(const QJsonObject &record)
{
    qsizetype steps = 0;
    for (const QJsonValue round : record["rounds"].toArray())
        steps += round.toArray().size();
    return static_cast<int>(steps);
}

QString withFirstSteps(QJsonObject record, qsizetype count)
{
    QJsonArray rounds;
    for (const QJsonValue round : record["rounds"].toArray()) {
        const QVariantList steps = round.toArray().toVariantList().mid(0, count);
        rounds.append(QJsonArray::fromVariantList(steps));
        count -= steps.size();
        if (count == 0)
            break;
    }
    record["rounds"] = rounds;
    return jsonText(record);
}

/// Both forms are there, since each game reads only its own.
QJsonObject standInSeats(const QJsonObject &record, const QString &ownerName)
{
    QJsonArray players{QJsonObject{{"name", ownerName}}};
    const int count = std::clamp(record["options"]["teams"].toString("2").toInt(), 1, 9);
    for (int number = 2; number <= count; ++number)
        players << QJsonObject{
            {"name",
             QCoreApplication::translate("SeatChoice", "Guest") + QString(" %L1").arg(number)}};
    return {{"player_one", "first"},
            {"first", players.first()},
            {"second", players.last()},
            {"teams", players}};
}

/// Halves the range between a length that is sound and one that is not.
std::optional<Salvage> longestSound(KeptMatch stored, const QJsonObject &record,
                                    const GameFactory &factory)
{
    const int steps = stepsIn(record);
    std::optional<Salvage> best;
    for (int least = std::min(1, steps), most = steps; least <= most;) {
        const int count = best ? (least + most + 1) / 2 : least;
        stored.record = withFirstSteps(record, count);
        const auto checked = factory.check(stored);
        if (const auto *summary = std::get_if<Message>(&checked)) {
            best = {{stored, *summary}, steps - count};
            least = count + 1;
        } else {
            most = count - 1;
        }
    }
    return best;
}

} // namespace

std::optional<Salvage> Salvage::of(KeptMatch stored, const GameFactory &factory,
                                   const QString &ownerName)
{
    stored.context.clear();
    if (!stored.hasSaneProgress()) {
        stored.durationMs = 0;
        stored.startedAt = stored.updatedAt;
    }
    QJsonObject timed = QJsonDocument::fromJson(stored.record.toUtf8()).object();
    for (const char *field : {"ending", "quitter", "earlier_times"})
        timed.remove(QLatin1String(field));
    QJsonObject untimed = timed;
    untimed.remove(QLatin1String("time_left"));
    QJsonObject ownSeats = QJsonDocument::fromJson(stored.seats.toUtf8()).object();
    ownSeats["rated"] = false;

    for (const QJsonObject &seats : {ownSeats, standInSeats(timed, ownerName)}) {
        stored.seats = jsonText(seats);
        for (const QJsonObject &record : {timed, untimed}) {
            if (std::optional<Salvage> found = longestSound(stored, record, factory))
                return found;
        }
    }
    return std::nullopt;
}

} // namespace gameverse
