#include "services/access/BoardSpeech.h"

#include "core/BoardLines.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

#include <algorithm>
#include <map>
#include <span>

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

std::size_t rankOf(const Piece &piece, const BoardSpeech::Kinds &kinds)
{
    const auto kind = std::ranges::find_if(kinds, [&piece](const PieceKind &each) {
        return each.symbols.find(piece.symbol) != std::string_view::npos;
    });
    return static_cast<std::size_t>(kind - kinds.begin());
}

std::vector<Cell> cellsOf(const BoardView &view)
{
    std::vector<Cell> cells;
    std::ranges::transform(view.cells, std::back_inserter(cells), &CellView::cell);
    return cells;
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
    QStringList names;
    for (const Cell cell : inNameOrder(view, cells))
        names.append(translated(view.find(cell)->name));
    return listOf(names);
}

// A run of like pieces is named once: "white pawn on a2, b2, white king on c2".
QString BoardSpeech::namePieces(const BoardView &view, const std::vector<Cell> &cells)
{
    QStringList pieces;
    QString previous;
    for (const Cell cell : cells) {
        const CellView &shown = *view.find(cell);
        if (isEmpty(shown))
            continue;
        const bool isAlike = std::exchange(previous, contentOf(shown)) == contentOf(shown);
        pieces.append(isAlike ? translated(shown.name) : placed(shown));
    }
    return listOf(pieces);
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
    cells = inNameOrder(view, cells);
    const QString pieces = namePieces(view, cells);
    const QString contents = pieces.isEmpty() ? tr("empty") : pieces;
    if (view.style == BoardStyle::DarkSquares)
        return tr("Squares %1 to %2: %3.")
            .arg(translated(view.find(cells.front())->name),
                 translated(view.find(cells.back())->name), contents);
    return tr("Row %1: %2.")
        .arg(toQString(view.rowLabels[static_cast<std::size_t>(row)]), contents);
}

QStringList BoardSpeech::readPieces(const BoardView &view, const std::vector<Cell> &cells,
                                    const Kinds &kinds)
{
    std::map<std::tuple<Side, std::size_t, char>, std::vector<Cell>> byKind;
    for (const Cell cell : inNameOrder(view, cells)) {
        if (const std::optional<Piece> &piece = view.find(cell)->piece)
            byKind[{piece->owner, rankOf(*piece, kinds), piece->symbol}].push_back(cell);
    }
    QStringList lines;
    for (const auto &[kind, all] : byKind) {
        for (std::span rest(all); !rest.empty();) {
            const std::span line = rest.first(std::min(rest.size(), mostInALine));
            lines.append(tr("%1 on %2.")
                             .arg(contentOf(*view.find(line.front())),
                                  nameCells(view, {line.begin(), line.end()})));
            rest = rest.subspan(line.size());
        }
    }
    return lines;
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

QStringList BoardSpeech::readBoard(const BoardView &view, const Kinds &kinds)
{
    if (std::ranges::all_of(view.cells, &CellView::hidden))
        return {tr("Every cell is hidden.")};
    if (std::ranges::all_of(view.cells, isEmpty))
        return {tr("The board is empty.")};
    if (view.isChequered())
        return readPieces(view, cellsOf(view), kinds);
    if (!view.groups.empty())
        return readGroups(view);
    QStringList rows;
    for (int row = view.rows() - 1; row >= 0; --row) {
        const bool hasPiece = std::ranges::any_of(view.cells, [row](const CellView &cell) {
            return cell.cell.row() == row && !isEmpty(cell);
        });
        if (hasPiece || view.style == BoardStyle::Tiles)
            rows.append(readRow(view, row));
    }
    return rows;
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

// Every token goes with every cell, so two short lists say it all.
QString BoardSpeech::readTokenMoves(const Position &position)
{
    QStringList cells;
    QStringList tokens;
    for (const LegalMove &move : position.legalMoves()) {
        appendOnce(tokens, QString(QLatin1Char(move.picks.token.value_or(' '))));
        appendOnce(cells, toQString(move.picks.cells.front().name()));
    }
    return tr("Free cells: %1. You may write: %2.").arg(listOf(cells), listOf(tokens));
}

QStringList BoardSpeech::readLegalMoves(const Position &position)
{
    if (position.turn() == Turn::None)
        return {tr("The game is over.")};
    const BoardView view = position.view();
    if (view.hidesPieces())
        return {tr("The free cells are for you to remember.")};
    if (view.style == BoardStyle::Lines)
        return {readOpenPoints(position)};
    if (!view.tray.empty())
        return {readTokenMoves(position)};

    // Where pieces move, and the moves are many, each piece has a line.
    std::vector<LegalMove> moves = position.legalMoves();
    const auto originOf = [isLong = moves.size() > mostInALine](const LegalMove &move) {
        return isLong && move.picks.cells.size() > 1 ? std::optional(move.picks.cells.front())
                                                     : std::nullopt;
    };
    std::ranges::stable_sort(moves, [&](const LegalMove &one, const LegalMove &other) {
        return originOf(one) && originOf(other)
            && comesBefore(view, *originOf(one), *originOf(other));
    });
    std::vector<QStringList> groups;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (index == 0 || originOf(moves[index]) != originOf(moves[index - 1])
            || std::cmp_equal(groups.back().size(), mostInALine))
            groups.emplace_back();
        groups.back().append(translated(position.wordsFor(moves[index].notation).name.aloud()));
    }
    const QString opening = tr("%n legal move(s): %1.", nullptr, static_cast<int>(moves.size()));
    QStringList lines;
    for (const QStringList &group : groups)
        lines.append((lines.isEmpty() ? opening : tr("%1.")).arg(listOf(group)));
    return lines;
}

} // namespace gameverse
