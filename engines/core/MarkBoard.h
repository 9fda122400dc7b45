// The state that most of the games build on: two sides' marks on a board, and who is to move.
#pragma once

#include "core/BoardGame.h"
#include "core/CellSet.h"

namespace gameverse {

class MarkBoard {
public:
    Result result() const { return m_result; }
    Turn turn() const { return isOver() ? Turn::None : turnOf(m_mover); }
    bool isOver() const { return m_result != Result::Ongoing; }

    Side mover() const { return m_mover; }
    CellSet shape() const { return m_shape; }
    CellSet marksOf(Side side) const { return m_marks[side]; }
    CellSet takenCells() const { return m_marks.first | m_marks.second; }
    CellSet emptyCells() const { return m_shape - takenCells(); }

protected:
    explicit MarkBoard(CellSet shape, PerSide<CellSet> marks = {}) : m_shape(shape), m_marks(marks)
    {}

    /// The empty cells, or none once the game is over.
    CellSet openCells() const { return isOver() ? CellSet() : emptyCells(); }

    void mark(Cell cell) { m_marks[m_mover].add(cell); }
    void clear(Cell cell)
    {
        m_marks.first.remove(cell);
        m_marks.second.remove(cell);
    }

    void finish(Result result) { m_result = result; }

    /// Passes the move on. The mover has won if `won`; otherwise a full board is a draw.
    void endTurn(bool won)
    {
        if (won)
            finish(winFor(m_mover));
        else if (!isOver() && emptyCells().empty())
            finish(Result::Draw);
        m_mover = opposite(m_mover);
    }

    CellSet winnersMarks() const
    {
        const auto winner = winnerOf(m_result);
        return winner ? m_marks[*winner] : CellSet();
    }

    BoardView viewWith(const PerSide<Piece> &pieces) const
    {
        BoardView view = BoardView::of(m_shape.toVector());
        for (const Side side : bothSides) {
            for (const Cell cell : m_marks[side])
                view.at(cell).piece = pieces[side];
        }
        return view;
    }

private:
    CellSet m_shape;
    PerSide<CellSet> m_marks;
    Side m_mover = Side::First;
    Result m_result = Result::Ongoing;
};

} // namespace gameverse
