// The rules of Misere Tic-Tac-Toe: three in a line loses.
#pragma once

#include "core/Lines.h"
#include "core/MarkBoard.h"

namespace gameverse::misere_tic_tac_toe {

class Misere : public MarkBoard {
public:
    using Move = Cell;

    Misere() : MarkBoard(three_by_three::cells) {}

    CellSet legalMoves() const { return openCells(); }

    void play(Cell cell)
    {
        mark(cell);
        if (hasRun(marksOf(mover()), 3))
            finish(winFor(opposite(mover())));
        endTurn(false);
    }

    Outcome outcome() const
    {
        const Side lastMover = opposite(mover());
        return Outcome::byPattern(result(),
                                  phrase("Misere", "%1 made three in a line, which loses.")
                                      .with(crossAndRing[lastMover].symbol),
                                  cellsInRuns(marksOf(lastMover), 3).toVector());
    }

    BoardView view() const { return viewWith(crossAndRing); }
};

} // namespace gameverse::misere_tic_tac_toe
