#include "shell/files/PastMatch.h"

#include "services/text/Translation.h"

#include <QDateTime>

namespace gameverse {

PastMatch PastMatch::of(const FiledGame &game)
{
    PastMatch past{.match = std::get<Match>(Match::fromRecord(game.record)), .source = game};
    for (const Side side : bothSides) {
        const std::string &name = game.players[side];
        past.seats[side].name =
            name.empty() ? translated(past.match.sides()[side].name).toStdString() : name;
    }
    return past;
}

FiledGame PastMatch::filed() const
{
    if (source)
        return *source;
    const QDate day =
        playedAt ? QDateTime::fromMSecsSinceEpoch(*playedAt).date() : QDate::currentDate();
    return filedMatch(match, {seats.first.name, seats.second.name},
                      concededBy ? winFor(opposite(*concededBy)) : match.result(),
                      day.toString(Qt::ISODate).toStdString());
}

} // namespace gameverse
