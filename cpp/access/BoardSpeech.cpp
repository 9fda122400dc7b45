#include "BoardSpeech.h"

#include "Translation.h"

#include <algorithm>

namespace gameverse {
namespace {

bool isEmpty(const CellView &cell)
{
    return !cell.piece && !cell.blocked && !cell.hidden;
}

template <class Items, class Value>
void appendOnce(Items &items, const Value &value)
{
    if (!items.contains(value))
        items.append(value);
}

} // namespace

QString BoardSpeech::listOf(const QStringList &items)
{
    //: Separates the items of a spoken list.
    return items.join(tr(", "));
}

QString BoardSpeech::contentOf(const CellView &cell)
{
    if (cell.hidden)
        return tr("hidden");
    if (cell.blocked)
        return tr("blocked");
    return cell.piece ? QString(QLatin1Char(cell.piece->symbol)) : tr("empty");
}

QString BoardSpeech::stateOf(const GroupView &group)
{
    const QString name = translated(group.name);
    if (group.owner)
        return tr("%1 won by %2").arg(name, QString(QLatin1Char(group.owner->symbol)));
    if (group.closed)
        return tr("%1 tied").arg(name);
    return group.inPlay ? tr("%1 in play").arg(name) : name;
}

QString BoardSpeech::describe(const BoardView &view, const CellView &cell, Part part)
{
    QStringList parts{translated(cell.name), contentOf(cell)};
    if (part == Part::Picked)
        parts.append(tr("picked"));
    if (part == Part::Destination)
        parts.append(tr("possible destination"));
    if (cell.vanishing)
        parts.append(tr("vanishes next"));
    if (cell.deciding)
        parts.append(tr("decided the game"));
    else if (cell.lastMove)
        parts.append(tr("last move"));
    if (cell.group)
        parts.append(stateOf(view.groups[*cell.group]));
    return listOf(parts);
}

QStringList BoardSpeech::readRows(const BoardView &view)
{
    QStringList sentences;
    for (int row = view.rows() - 1; row >= 0; --row) {
        QStringList contents;
        bool allEmpty = true;
        for (const CellView &cell : view.cells) {
            if (cell.cell.row() != row)
                continue;
            contents.append(contentOf(cell));
            allEmpty = allEmpty && isEmpty(cell);
        }
        const QString label = toQString(view.rowLabels[static_cast<std::size_t>(row)]);
        const Cell leftEdge(0, row);
        if (allEmpty) {
            sentences.append(tr("Row %1 is empty.").arg(label));
        } else if (view.find(leftEdge) != nullptr) {
            sentences.append(tr("Row %1: %2.").arg(label, listOf(contents)));
        } else {
            const auto first = std::ranges::find(
                view.cells, row, [](const CellView &cell) { return cell.cell.row(); });
            sentences.append(
                tr("Row %1, from %2: %3.").arg(label, translated(first->name), listOf(contents)));
        }
    }
    return sentences;
}

QStringList BoardSpeech::readGroups(const BoardView &view)
{
    QStringList sentences;
    for (std::size_t index = 0; index < view.groups.size(); ++index) {
        const GroupView &group = view.groups[index];
        QStringList pieces;
        for (const CellView &cell : view.cells) {
            if (cell.group == index && !isEmpty(cell))
                pieces.append(tr("%1 on %2").arg(contentOf(cell), translated(cell.name)));
        }
        if (group.closed)
            sentences.append(tr("%1.").arg(stateOf(group)));
        else
            sentences.append(
                tr("%1: %2.").arg(stateOf(group), pieces.isEmpty() ? tr("empty") : listOf(pieces)));
    }
    return sentences;
}

QString BoardSpeech::readBoard(const BoardView &view)
{
    if (std::ranges::all_of(view.cells, &CellView::hidden))
        return tr("Every cell is hidden.");
    if (std::ranges::all_of(view.cells, isEmpty))
        return tr("The board is empty.");
    return paragraphOf(view.groups.empty() ? readRows(view) : readGroups(view));
}

QString BoardSpeech::readLegalMoves(const Position &position)
{
    if (position.turn() == Turn::None)
        return tr("The game is over.");
    if (position.view().hidesPieces())
        return tr("The free cells are for you to remember.");

    QStringList moves;
    QStringList tokens;
    for (const LegalMove &move : position.legalMoves()) {
        // Every token goes with every cell, so the two short lists say it all.
        if (const auto token = move.picks.token) {
            appendOnce(tokens, QString(QLatin1Char(*token)));
            appendOnce(moves, toQString(move.picks.cells.front().name()));
        } else {
            moves.append(toQString(move.notation));
        }
    }
    if (!tokens.isEmpty())
        return tr("Free cells: %1. You may write: %2.").arg(listOf(moves), listOf(tokens));
    return tr("%n legal move(s): %1.", nullptr, static_cast<int>(moves.size())).arg(listOf(moves));
}

} // namespace gameverse
