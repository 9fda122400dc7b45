#include "shell/board/BoardModel.h"

#include "services/access/BoardSpeech.h"
#include "services/text/Translation.h"
#include "shell/board/BoardChange.h"
#include "shell/board/CellPoint.h"

namespace gameverse {
namespace {

QStringList labelsOf(const std::vector<std::string> &labels)
{
    QStringList texts;
    for (const std::string &label : labels)
        texts.append(toQString(label));
    return texts;
}

int ownerOf(const std::optional<Piece> &piece)
{
    return piece ? static_cast<int>(piece->owner) : nobody;
}

QString artOf(const std::optional<Piece> &piece)
{
    return piece ? toQString(piece->art) : QString();
}

BoardSpeech::Part partOf(Cell cell, const Picks &picks, const std::vector<Cell> &destinations,
                         const std::vector<Cell> &threatened)
{
    if (std::ranges::count(picks.cells, cell) > 0)
        return BoardSpeech::Part::Picked;
    if (std::ranges::count(destinations, cell) > 0)
        return BoardSpeech::Part::Destination;
    if (std::ranges::count(threatened, cell) > 0)
        return BoardSpeech::Part::Threatened;
    return BoardSpeech::Part::None;
}

CellRow rowOf(const BoardView &view, const CellView &shown, BoardSpeech::Part part)
{
    const Cell origin = shown.cameFrom.value_or(shown.cell);
    return {
        .boardColumn = shown.cell.column(),
        .boardRow = shown.cell.row(),
        .fromColumn = origin.column(),
        .fromRow = origin.row(),
        .spoken = BoardSpeech::describe(view, shown, part),
        .symbol = shown.piece ? QString(QLatin1Char(shown.piece->symbol)) : QString(),
        .art = artOf(shown.piece),
        .owner = ownerOf(shown.piece),
        .hidden = shown.hidden,
        .vanishing = shown.vanishing,
        .blocked = shown.blocked,
        .lastMove = shown.lastMove,
        .deciding = shown.deciding,
        .picked = part == BoardSpeech::Part::Picked,
        .destination = part == BoardSpeech::Part::Destination,
        .threatened = part == BoardSpeech::Part::Threatened,
        .departed = std::ranges::count(view.cells, shown.cell, &CellView::cameFrom) > 0,
        .captured = shown.captured,
        .inCheck = shown.inCheck,
        .dead = shown.dead,
        .markChanged = shown.markChanged,
        .starPoint = shown.starPoint,
        .territory = shown.territory ? static_cast<int>(*shown.territory) : nobody,
        .number = view.style == BoardStyle::DarkSquares ? translated(shown.name) : QString(),
    };
}

GroupRow rowOf(const GroupView &group, int groupSize)
{
    return {
        .leftColumn = group.bottomLeft.column(),
        .topRow = group.bottomLeft.row() + groupSize - 1,
        .art = artOf(group.owner),
        .owner = ownerOf(group.owner),
        .closed = group.closed,
        .inPlay = group.inPlay,
        .deciding = group.deciding,
    };
}

QList<QPoint> decidingLineIn(const BoardView &view)
{
    QList<QPoint> points;
    for (const CellView &shown : view.cells) {
        if (shown.deciding)
            points << pointOf(shown.cell);
    }
    if (points.size() < 2)
        return {};
    // In reading order, the ends of a line come first and last.
    const QPoint along = points.last() - points.first();
    const bool isStraight = std::ranges::all_of(points, [&](QPoint point) {
        const QPoint offset = point - points.first();
        return offset.x() * along.y() == offset.y() * along.x();
    });
    return isStraight ? QList{points.first(), points.last()} : QList<QPoint>();
}

} // namespace

void BoardModel::show(BoardView view, const Picks &picks, const std::vector<Cell> &destinations,
                      const std::vector<Cell> &threatened)
{
    const bool reshaped = view.columnLabels != m_view.columnLabels
        || view.rowLabels != m_view.rowLabels || view.style != m_view.style
        || view.groupSize != m_view.groupSize;
    const BoardChange change = BoardChange::between(m_view, view);
    m_view = std::move(view);
    if (reshaped)
        Q_EMIT shapeChanged();

    QList<CellRow> cells;
    for (const CellView &shown : m_view.cells)
        cells.append(rowOf(m_view, shown, partOf(shown.cell, picks, destinations, threatened)));
    m_cells.set(cells);

    QList<GroupRow> groups;
    for (const GroupView &group : m_view.groups)
        groups.append(rowOf(group, m_view.groupSize));
    m_groups.set(groups);

    QList<TokenRow> tray;
    for (const TrayToken &token : m_view.tray)
        tray.append(
            {QChar::fromLatin1(token.symbol), token.available, token.symbol == picks.token});
    m_tray.set(tray);

    if (const QList<QPoint> line = decidingLineIn(m_view);
        std::exchange(m_decidingLine, line) != line)
        Q_EMIT decidingLineChanged();
    for (const auto &[cell, piece] : change.taken)
        Q_EMIT taken(pointOf(cell), artOf(piece), ownerOf(piece));
    if (change.crowned)
        Q_EMIT crowned(pointOf(*change.crowned));
}

void BoardModel::showScore(int points)
{
    const auto arrival = std::ranges::find(m_view.cells, true, &CellView::lastMove);
    if (arrival != m_view.cells.end())
        Q_EMIT scored(pointOf(arrival->cell), points);
}

void BoardModel::setFlipped(bool flipped)
{
    if (std::exchange(m_isFlipped, flipped) != flipped)
        Q_EMIT flippedChanged();
}

QStringList BoardModel::columnLabels() const
{
    return isNumbered() ? QStringList() : labelsOf(m_view.columnLabels);
}

QStringList BoardModel::rowLabels() const
{
    return isNumbered() ? QStringList() : labelsOf(m_view.rowLabels);
}

} // namespace gameverse
