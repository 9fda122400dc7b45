#include "BoardModel.h"

#include "BoardSpeech.h"
#include "Translation.h"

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

BoardSpeech::Part partOf(Cell cell, const Picks &picks, const std::vector<Cell> &destinations)
{
    if (std::ranges::count(picks.cells, cell) > 0)
        return BoardSpeech::Part::Picked;
    if (std::ranges::count(destinations, cell) > 0)
        return BoardSpeech::Part::Destination;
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

} // namespace

void BoardModel::show(BoardView view, const Picks &picks, const std::vector<Cell> &destinations)
{
    const bool reshaped = view.columnLabels != m_view.columnLabels
        || view.rowLabels != m_view.rowLabels || view.style != m_view.style
        || view.groupSize != m_view.groupSize;
    m_view = std::move(view);
    if (reshaped)
        Q_EMIT shapeChanged();

    QList<CellRow> cells;
    for (const CellView &shown : m_view.cells)
        cells.append(rowOf(m_view, shown, partOf(shown.cell, picks, destinations)));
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
}

QStringList BoardModel::columnLabels() const
{
    return labelsOf(m_view.columnLabels);
}

QStringList BoardModel::rowLabels() const
{
    return labelsOf(m_view.rowLabels);
}

} // namespace gameverse
