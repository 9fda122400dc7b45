#include "services/access/LineSpeech.h"

#include "core/BoardLines.h"
#include "services/access/BoardSpeech.h"
#include "services/text/Formats.h"
#include "services/text/Translation.h"

#include <algorithm>

namespace gameverse {
namespace {

QString nameOf(const BoardView &view, Cell cell)
{
    return translated(view.find(cell)->name);
}

} // namespace

// The gaps in a line matter on a small board. On a large one they would drown the pieces.
QString LineSpeech::contentsOf(const BoardView &view, const std::vector<Cell> &line)
{
    QString pieces = BoardSpeech::namePieces(view, line);
    if (pieces.isEmpty())
        return BoardSpeech::contentOf({});
    if (view.canBeFlipped())
        return pieces;
    QStringList contents;
    for (const Cell cell : line)
        contents << BoardSpeech::contentOf(*view.find(cell));
    return Formats::list(contents);
}

QString LineSpeech::readColumn(const BoardView &view, Cell cell)
{
    std::vector<Cell> line = lineThrough(view, cell, 0, 1);
    const QString label = toQString(view.columnLabels[static_cast<std::size_t>(cell.column())]);
    if (view.style == BoardStyle::DarkSquares)
        return tr("Column from %1 to %2: %3.")
            .arg(nameOf(view, line.front()), nameOf(view, line.back()), contentsOf(view, line));
    if (view.style == BoardStyle::Frame)
        std::erase_if(line, [&](Cell place) { return !view.find(place)->piece; });
    if (BoardSpeech::namePieces(view, line).isEmpty())
        return tr("Column %1 is empty.").arg(label);
    if (view.canBeFlipped())
        return tr("Column %1: %2.").arg(label, contentsOf(view, line));
    if (view.style == BoardStyle::Frame)
        return tr("Column %1, from the bottom: %2.").arg(label, contentsOf(view, line));
    return tr("Column %1, from %2: %3.")
        .arg(label, nameOf(view, line.front()), contentsOf(view, line));
}

QStringList LineSpeech::readDiagonals(const BoardView &view, Cell cell)
{
    QStringList lines;
    for (const int rows : {1, -1}) {
        const std::vector<Cell> line = lineThrough(view, cell, 1, rows);
        if (line.size() > 1)
            lines << tr("From %1 to %2: %3.")
                         .arg(nameOf(view, line.front()), nameOf(view, line.back()),
                              contentsOf(view, line));
    }
    return lines;
}

QString LineSpeech::readNeighbours(const BoardView &view, Cell cell)
{
    const std::vector<Cell> neighbours = neighboursOf(view, cell);
    QStringList empty;
    for (const Cell neighbour : neighbours) {
        if (BoardSpeech::namePieces(view, {neighbour}).isEmpty())
            empty << nameOf(view, neighbour);
    }
    const QString pieces = BoardSpeech::namePieces(view, neighbours);
    if (pieces.isEmpty())
        return tr("Nothing is next to %1.").arg(nameOf(view, cell));
    return paragraphOf({tr("Next to %1: %2.").arg(nameOf(view, cell), pieces),
                        empty.isEmpty() ? QString() : tr("Empty: %1.").arg(Formats::list(empty))});
}

} // namespace gameverse
