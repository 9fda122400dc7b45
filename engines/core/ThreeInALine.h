// The rules of tic-tac-toe, on a board of any shape.
#pragma once

#include "core/Lines.h"
#include "core/MarkBoard.h"

namespace gameverse {

class ThreeInALine : public MarkBoard {
public:
    using Move = Cell;

    explicit ThreeInALine(CellSet shape = three_by_three::cells) : MarkBoard(shape) {}

    CellSet legalMoves() const { return openCells(); }

    void play(Cell cell)
    {
        mark(cell);
        endTurn(hasRun(marksOf(mover()), 3));
    }

    Outcome outcome() const
    {
        return Outcome::byPattern(result(), runWins(3), cellsInRuns(winnersMarks(), 3).toVector());
    }

    BoardView view() const { return viewWith(crossAndRing); }

    /// Where that side would complete a line.
    CellSet winningCells(Side side) const
    {
        return cellsCompletingRun(marksOf(side), emptyCells(), 3);
    }
};

} // namespace gameverse
