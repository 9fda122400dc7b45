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
    return {.record = match.record(),
            .players = {seats.first.name, seats.second.name},
            .result = concededBy ? winFor(opposite(*concededBy)) : match.result(),
            .date = day.toString(Qt::ISODate).toStdString()};
}

std::optional<Match> PastMatch::toPlayOnAfter(std::size_t moves) const
{
    MatchRecord record = match.record();
    record.rounds.front().resize(moves);
    record.options[option::givenMoves] = std::to_string(moves);
    record.ending = RoundEnding::None;
    const auto cut = std::get<Match>(Match::fromRecord(record));
    return cut.isRoundOver() ? std::nullopt : std::optional(cut);
}

} // namespace gameverse
