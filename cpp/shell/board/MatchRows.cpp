#include "shell/board/MatchRows.h"

#include "services/text/Formats.h"
#include "services/text/Translation.h"

namespace gameverse {
namespace {

/// Where pieces are all alike, their number says it all.
PerSide<QStringList> piecesTakenIn(const Match &match)
{
    PerSide<QStringList> taken;
    if (match.game().pieceLetters.isEmpty())
        return taken;
    Position position = match.firstPosition();
    for (const Step &step : match.steps()) {
        for (const Cell cell : step.captures)
            taken[moverOf(step.by).value()]
                << toQString(position.view().find(cell)->piece.value().art);
        position = after(position, step.notation);
    }
    for (const Side side : bothSides)
        taken[side].sort();
    return taken;
}

} // namespace

QList<SeatRow> SeatRow::of(const Match &match, const Seats &seats)
{
    const Position &position = match.position();
    const PerSide<QStringList> taken = piecesTakenIn(match);
    QList<SeatRow> rows;
    for (const Side side : bothSides) {
        const SideEntry &entry = match.sides()[side];
        rows.append({
            .name = toQString(seats[side].name),
            .symbol = QChar::fromLatin1(entry.emblem.symbol),
            .art = toQString(entry.emblem.art),
            .activity = activityOf(match, seats, side),
            .score = scoreOf(match, side),
            .taken = taken[side],
            .highlighted =
                position.turn() == turnOf(side) || position.outcome().result == winFor(side),
        });
    }
    return rows;
}

QString SeatRow::activityOf(const Match &match, const Seats &seats, Side side)
{
    const Seat &seat = seats[side];
    const QString sideName = translated(match.sides()[side].name);
    if (match.position().outcome().result == winFor(side))
        return tr("%1 · Winner").arg(sideName);
    if (seat.whereabouts == Whereabouts::Away && !match.isRoundOver())
        return tr("%1 · Disconnected").arg(sideName);
    if (match.position().turn() == turnOf(side) && seat.whereabouts == Whereabouts::Remote)
        return tr("%1 · To move").arg(sideName);
    if (match.position().turn() == turnOf(side))
        return (seat.isComputer() ? tr("%1 · Thinking…") : tr("%1 · Your turn")).arg(sideName);
    if (seat.isComputer())
        return tr("%1 · %2").arg(sideName, translated(nameOf(seat.computer->grade())));
    return tr("Plays %1").arg(sideName);
}

QString SeatRow::scoreOf(const Match &match, Side side)
{
    if (const auto points = match.position().outcome().points)
        return tr("%n point(s)", nullptr, (*points)[side]);
    if (const Message tally = match.position().view().tallies[side]; !tally.isEmpty()) {
        const auto material = match.game().insight.material;
        const int lead = material == nullptr
            ? 0
            : material(match.position()) / (side == Side::First ? 100 : -100);
        //: What a side has taken, and how many pawns or men it is ahead by.
        return lead > 0 ? tr("%1 · Up %2").arg(translated(tally), Formats::number(lead))
                        : translated(tally);
    }
    if (match.record().format != MatchFormat::Single)
        return tr("%n round(s) won", nullptr, match.series().wins[side]);
    return {};
}

QList<MoveRow> MoveRow::of(const std::vector<Step> &steps)
{
    QList<MoveRow> rows;
    for (const Step &step : steps) {
        const std::size_t count = rows.isEmpty() ? 1 : rows.last().steps + 1;
        if (rows.isEmpty() || step.by == Turn::First
            || (step.by == Turn::Second && !rows.last().second.isEmpty()))
            rows.append(MoveRow());
        MoveRow &row = rows.last();
        row.steps = count;
        const QString notation = translated(step.words.name);
        row.spoken.append(translated(step.words.name.aloud()));
        if (step.by == Turn::First)
            row.first = notation;
        else if (step.by == Turn::Second)
            row.second = notation;
        else
            row.chance = paragraphOf({row.chance, notation});
    }
    return rows;
}

} // namespace gameverse
