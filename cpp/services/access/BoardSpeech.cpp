#include "services/access/BoardSpeech.h"

#include "core/Text.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

#include <algorithm>
#include <map>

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

/// Column by column, or by number where the cells have numbers.
void sortByName(const BoardView &view, std::vector<Cell> &cells)
{
    std::ranges::sort(cells, {}, [&](Cell cell) {
        const std::string name = view.find(cell)->name.text();
        return std::tuple(wholeNumber<int>(name), cell.column(), cell.row());
    });
}

} // namespace

QString BoardSpeech::listOf(const QStringList &items)
{
    return Formats::list(items);
}

QString BoardSpeech::contentOf(const CellView &cell)
{
    if (cell.hidden)
        return tr("hidden");
    if (cell.blocked)
        return tr("blocked");
    if (!cell.pieceName.isEmpty())
        return translated(cell.pieceName);
    return cell.piece ? QString(QLatin1Char(cell.piece->symbol)) : tr("empty");
}

QString BoardSpeech::placed(const CellView &cell)
{
    return tr("%1 on %2").arg(contentOf(cell), translated(cell.name));
}

QString BoardSpeech::nameCells(const BoardView &view, const std::vector<Cell> &cells)
{
    std::vector<Cell> sorted = cells;
    sortByName(view, sorted);
    QStringList names;
    for (const Cell cell : sorted)
        names.append(translated(view.find(cell)->name));
    return listOf(names);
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
    if (part == Part::Threatened)
        parts.append(tr("can be taken"));
    if (cell.inCheck)
        parts.append(tr("in check"));
    if (cell.dead)
        parts.append(tr("marked dead"));
    if (cell.markChanged)
        parts.append(tr("mark changed"));
    if (cell.territory && !cell.piece)
        parts.append(cell.territory == Side::First ? tr("Black's area") : tr("White's area"));
    if (cell.captured && !cell.piece)
        parts.append(tr("just captured"));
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

QString BoardSpeech::readRow(const BoardView &view, int row)
{
    if (view.canBeFlipped())
        return readSparseRow(view, row);
    QStringList contents;
    bool allEmpty = true;
    for (const CellView &cell : view.cells) {
        if (cell.cell.row() != row)
            continue;
        contents.append(contentOf(cell));
        allEmpty = allEmpty && isEmpty(cell);
    }
    const QString label = toQString(view.rowLabels[static_cast<std::size_t>(row)]);
    if (allEmpty)
        return tr("Row %1 is empty.").arg(label);
    if (view.find({0, row}) != nullptr)
        return tr("Row %1: %2.").arg(label, listOf(contents));
    const auto first =
        std::ranges::find(view.cells, row, [](const CellView &cell) { return cell.cell.row(); });
    return tr("Row %1, from %2: %3.").arg(label, translated(first->name), listOf(contents));
}

// On a large board the empty cells would drown the pieces.
QString BoardSpeech::readSparseRow(const BoardView &view, int row)
{
    std::vector<Cell> cells;
    for (const CellView &cell : view.cells) {
        if (cell.cell.row() == row)
            cells.push_back(cell.cell);
    }
    sortByName(view, cells);
    QStringList pieces;
    for (const Cell cell : cells) {
        if (!isEmpty(*view.find(cell)))
            pieces.append(placed(*view.find(cell)));
    }
    const QString contents = pieces.isEmpty() ? tr("empty") : listOf(pieces);
    if (view.style == BoardStyle::DarkSquares)
        return tr("Squares %1 to %2: %3.")
            .arg(translated(view.find(cells.front())->name),
                 translated(view.find(cells.back())->name), contents);
    return tr("Row %1: %2.")
        .arg(toQString(view.rowLabels[static_cast<std::size_t>(row)]), contents);
}

QString BoardSpeech::readPieces(const BoardView &view, Side side)
{
    if (view.hidesPieces())
        return tr("The marks are for you to remember.");
    std::map<QString, std::vector<Cell>> byName;
    for (const CellView &cell : view.cells) {
        if (cell.piece && cell.piece->owner == side)
            byName[contentOf(cell)].push_back(cell.cell);
    }
    // The rarest come first, which puts kings before pawns.
    std::vector<std::pair<QString, std::vector<Cell>>> kinds(byName.begin(), byName.end());
    std::ranges::stable_sort(kinds, {}, [](const auto &kind) { return kind.second.size(); });
    QStringList sentences;
    for (const auto &[name, cells] : kinds)
        sentences.append(tr("%1 on %2.").arg(name, nameCells(view, cells)));
    return paragraphOf(sentences);
}

QString BoardSpeech::readAttackers(const Position &position, Cell cell)
{
    const auto attackers = position.attackersOf(cell);
    if (!attackers)
        return {};
    const BoardView view = position.view();
    const CellView &target = *view.find(cell);
    QStringList foes;
    QStringList friends;
    for (const Cell from : *attackers) {
        const CellView &attacker = *view.find(from);
        const bool defends = target.piece && target.piece->owner == attacker.piece->owner;
        (defends ? friends : foes).append(placed(attacker));
    }
    const QString name = translated(target.name);
    return paragraphOf(
        {foes.isEmpty() ? tr("Nothing attacks %1.").arg(name)
                        : tr("%1 is attacked by %2.").arg(name, listOf(foes)),
         friends.isEmpty() ? QString() : tr("It is defended by %1.").arg(listOf(friends))});
}

QStringList BoardSpeech::readGroups(const BoardView &view)
{
    QStringList sentences;
    for (std::size_t index = 0; index < view.groups.size(); ++index) {
        const GroupView &group = view.groups[index];
        QStringList pieces;
        for (const CellView &cell : view.cells) {
            if (cell.group == index && !isEmpty(cell))
                pieces.append(placed(cell));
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
    if (view.canBeFlipped())
        return paragraphOf({readPieces(view, Side::First), readPieces(view, Side::Second)});
    if (!view.groups.empty())
        return paragraphOf(readGroups(view));
    QStringList rows;
    for (int row = view.rows() - 1; row >= 0; --row)
        rows.append(readRow(view, row));
    return paragraphOf(rows);
}

// Hundreds of points may be open, so the few that are not are named.
QString BoardSpeech::readOpenPoints(const Position &position)
{
    const BoardView view = position.view();
    std::vector<Cell> barred;
    for (const CellView &cell : view.cells) {
        if (isEmpty(cell))
            barred.push_back(cell.cell);
    }
    QStringList actions;
    for (const LegalMove &move : position.legalMoves()) {
        if (move.picks.cells.empty())
            actions.append(translated(position.wordsFor(move.notation).label));
        else
            std::erase(barred, move.picks.cells.front());
    }
    const QString others = tr("You may choose: %1.").arg(listOf(actions));
    if (view.isBeingCounted)
        return paragraphOf({translated(view.note), others});
    return paragraphOf(
        {barred.empty()
             ? tr("You may play on any empty point.")
             : tr("You may play on any empty point but %1.").arg(nameCells(view, barred)),
         others});
}

QString BoardSpeech::readLegalMoves(const Position &position)
{
    if (position.turn() == Turn::None)
        return tr("The game is over.");
    const BoardView view = position.view();
    if (view.hidesPieces())
        return tr("The free cells are for you to remember.");
    if (view.style == BoardStyle::Lines)
        return readOpenPoints(position);

    QStringList moves;
    QStringList tokens;
    for (const LegalMove &move : position.legalMoves()) {
        // Every token goes with every cell, so the two short lists say it all.
        if (const auto token = move.picks.token; token && !view.tray.empty()) {
            appendOnce(tokens, QString(QLatin1Char(*token)));
            appendOnce(moves, toQString(move.picks.cells.front().name()));
        } else {
            moves.append(translated(position.wordsFor(move.notation).name.aloud()));
        }
    }
    if (!tokens.isEmpty())
        return tr("Free cells: %1. You may write: %2.").arg(listOf(moves), listOf(tokens));
    return tr("%n legal move(s): %1.", nullptr, static_cast<int>(moves.size())).arg(listOf(moves));
}

} // namespace gameverse
