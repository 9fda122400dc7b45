#include "shell/board/MarkRows.h"

#include "services/text/Translation.h"
#include "shell/board/CellPoint.h"

namespace gameverse {

QList<MarkRow> MarkRow::of(const std::vector<BoardMark> &marks)
{
    static const QStringList shapes{"label", "triangle", "square", "circle", "cross", "arrow"};
    QList<MarkRow> rows;
    for (const BoardMark &mark : marks)
        rows.append({shapes[static_cast<int>(mark.shape)], toQString(mark.label),
                     pointOf(mark.from), pointOf(mark.cell)});
    return rows;
}

QList<MarkRow> MarkRow::ofRoute(const std::vector<Cell> &cells)
{
    std::vector<BoardMark> marks;
    if (cells.size() == 1)
        marks.push_back({BoardMark::Shape::Circle, cells.front(), {}, cells.front()});
    for (std::size_t leg = 1; leg < cells.size(); ++leg)
        marks.push_back({BoardMark::Shape::Arrow, cells[leg], {}, cells[leg - 1]});
    return of(marks);
}

} // namespace gameverse
