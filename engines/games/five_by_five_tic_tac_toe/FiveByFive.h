// The rules of 5x5 Tic-Tac-Toe: twelve marks each, and a point for every run of three.
#pragma once

#include "core/Lines.h"
#include "core/MarkBoard.h"

namespace gameverse::five_by_five_tic_tac_toe {

class FiveByFive : public MarkBoard {
public:
    using Move = Cell;

    FiveByFive() : MarkBoard(CellSet::rectangle(5, 5)) {}

    CellSet legalMoves() const { return openCells(); }

    void play(Cell cell)
    {
        mark(cell);
        if (emptyCells().size() == 1)
            finish(resultByPoints(points()));
        endTurn(false);
    }

    Outcome outcome() const
    {
        return Outcome::byPoints(result(), points(), cellsInRuns(winnersMarks(), 3).toVector());
    }

    BoardView view() const { return viewWith(crossAndRing); }

    std::vector<Message> effectsOf(Cell cell) const
    {
        const int gained = countRuns(marksOf(mover()).with(cell), 3) - points()[mover()];
        return gained > 0 ? std::vector{pointsScored(gained)} : std::vector<Message>();
    }

    Points points() const
    {
        return {countRuns(marksOf(Side::First), 3), countRuns(marksOf(Side::Second), 3)};
    }
};

} // namespace gameverse::five_by_five_tic_tac_toe
