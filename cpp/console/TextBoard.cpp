#include "console/TextBoard.h"

#include "core/Text.h"

namespace gameverse::console {
namespace {

constexpr std::size_t margin = 3;

char symbolOf(const CellView &cell)
{
    if (cell.piece)
        return cell.piece->symbol;
    if (cell.blocked)
        return '#';
    return cell.hidden ? '?' : '.';
}

std::string drawCell(const CellView *cell)
{
    if (cell == nullptr)
        return "   ";
    if (cell->deciding)
        return {'[', symbolOf(*cell), ']'};
    if (cell->vanishing || cell->dead)
        return {'(', symbolOf(*cell), ')'};
    return {' ', symbolOf(*cell), ' '};
}

bool startsGroup(const BoardView &view, int index)
{
    return view.groupSize > 0 && index > 0 && index % view.groupSize == 0;
}

template <class Draw>
std::string drawRow(const BoardView &view, std::string label, char divider, Draw drawColumn)
{
    std::string line = std::string(margin - 1 - label.size(), ' ') + std::move(label) + ' ';
    for (int column = 0; column < view.columns(); ++column) {
        if (startsGroup(view, column))
            line += divider;
        line += drawColumn(column);
    }
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

/// Beside a board whose cells go by number, a second one shows the numbers.
std::string withNumbers(std::string line, const BoardView &view, int row)
{
    line.resize(margin + 3 * view.columnLabels.size(), ' ');
    return line + drawRow(view, "", ' ', [&](int column) {
               const CellView *cell = view.find({column, row});
               const std::string name = cell != nullptr ? cell->name.text() : "";
               return std::string(3 - name.size(), ' ') + name;
           });
}

void addLegend(const BoardView &view, std::vector<std::string> &lines)
{
    std::vector<std::string> closed;
    for (const GroupView &group : view.groups) {
        if (group.closed)
            closed.push_back(group.name.text() + " ("
                             + (group.owner ? std::string{group.owner->symbol} : "tied") + ')');
    }
    if (!closed.empty())
        lines.push_back("Closed: " + joined(closed, ", "));

    std::vector<std::string> tokens;
    for (const TrayToken token : view.tray) {
        if (token.available)
            tokens.emplace_back(1, token.symbol);
    }
    if (!tokens.empty())
        lines.push_back("To write: " + joined(tokens, " "));
    if (!view.note.isEmpty())
        lines.push_back(view.note.text());
}

} // namespace

std::string drawBoard(const BoardView &view)
{
    std::vector<std::string> lines;
    const bool isNumbered = view.style == BoardStyle::DarkSquares;
    for (int row = view.rows() - 1; row >= 0; --row) {
        const std::string label = isNumbered ? "" : view.rowLabels[static_cast<std::size_t>(row)];
        const std::string line = drawRow(view, label, '|', [&](int column) {
            return drawCell(view.find({column, row}));
        });
        lines.push_back(isNumbered ? withNumbers(line, view, row) : line);
        if (startsGroup(view, row))
            lines.push_back(drawRow(view, "", '+', [](int) { return "---"; }));
    }
    if (!isNumbered) {
        lines.push_back(drawRow(view, "", ' ', [&](int column) {
            return ' ' + view.columnLabels[static_cast<std::size_t>(column)] + ' ';
        }));
    }
    addLegend(view, lines);
    return joined(lines, "\n");
}

} // namespace gameverse::console
