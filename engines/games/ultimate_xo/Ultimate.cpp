#include "games/ultimate_xo/Ultimate.h"

namespace gameverse::ultimate_xo {

Message Ultimate::nameOf(Cell board)
{
    const std::array names{
        phrase("Ultimate", "top left board"),    phrase("Ultimate", "top board"),
        phrase("Ultimate", "top right board"),   phrase("Ultimate", "left board"),
        phrase("Ultimate", "centre board"),      phrase("Ultimate", "right board"),
        phrase("Ultimate", "bottom left board"), phrase("Ultimate", "bottom board"),
        phrase("Ultimate", "bottom right board")};
    return names[indexOf(board)];
}

Outcome Ultimate::outcome() const
{
    if (m_result == Result::Ongoing)
        return {};
    if (m_result == Result::Draw)
        return {m_result, phrase("Ultimate", "Every board is closed, with no three in a line.")};
    Outcome win{m_result, phrase("Ultimate", "Three boards in a line.")};
    for (const Cell board : decidingBoards()) {
        for (const Cell place : cellsInRuns(marksOn(board)[opposite(m_mover)], 3))
            win.decidingCells.push_back(cellAt(board, place));
    }
    return win;
}

GroupView Ultimate::viewOfBoard(Cell board) const
{
    GroupView group{.bottomLeft = cellAt(board, {0, 0}),
                    .name = nameOf(board),
                    .closed = !openBoards().contains(board),
                    .inPlay = m_inPlay.contains(board),
                    .deciding = decidingBoards().contains(board)};
    for (const Side side : bothSides) {
        if (m_won[side].contains(board))
            group.owner = crossAndRing[side];
    }
    return group;
}

BoardView Ultimate::view() const
{
    std::vector<Cell> shape;
    for (int row = 8; row >= 0; --row) {
        for (int column = 0; column < 9; ++column)
            shape.emplace_back(column, row);
    }
    BoardView view = BoardView::of(shape);
    for (CellView &shown : view.cells) {
        shown.group = indexOf(boardOf(shown.cell));
        for (const Side side : bothSides) {
            if (marksOn(boardOf(shown.cell))[side].contains(placeOf(shown.cell)))
                shown.piece = crossAndRing[side];
        }
    }
    view.groupSize = 3;
    for (const Cell board : three_by_three::cells)
        view.groups.push_back(viewOfBoard(board));
    if (m_inPlay.size() == 1)
        view.note = phrase("Ultimate", "The %1 is in play.").with(nameOf(m_inPlay.first()));
    else if (!m_inPlay.empty())
        view.note = phrase("Ultimate", "Every open board is in play.");
    return view;
}

std::optional<Message> Ultimate::refusal(const Picks &picks) const
{
    const Cell board = boardOf(picks.cells.front());
    if (m_inPlay.contains(board))
        return std::nullopt;
    if (m_inPlay.size() == 1)
        return phrase("Ultimate", "You must play in the %1.").with(nameOf(m_inPlay.first()));
    return phrase("Ultimate", "The %1 is closed.").with(nameOf(board));
}

std::vector<Message> Ultimate::effectsOf(Cell cell) const
{
    const Cell board = boardOf(cell);
    const Ultimate next = after(*this, cell);
    if (next.m_won[m_mover].contains(board))
        return {phrase("Ultimate", "%1 took the %2.")
                    .with(crossAndRing[m_mover].symbol)
                    .with(nameOf(board))};
    if (next.m_tied.contains(board))
        return {phrase("Ultimate", "The %1 is tied.").with(nameOf(board))};
    return {};
}

} // namespace gameverse::ultimate_xo
