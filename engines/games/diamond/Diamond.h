// The rules of Diamond: hold a run of exactly three and one of exactly four, in two directions.
#pragma once

#include "core/Lines.h"
#include "core/MarkBoard.h"

namespace gameverse::diamond {

constexpr int stepsFromCentre(Cell cell)
{
    const auto distance = [](int coordinate) { return std::max(coordinate - 3, 3 - coordinate); };
    return distance(cell.column()) + distance(cell.row());
}

/// The cells of the runs in that direction that are that long and no longer.
constexpr CellSet exactRuns(CellSet marks, Direction direction, int length)
{
    const CellSet starts = runStarts(marks, direction, length)
        - runStarts(marks, direction, length + 1) - marks.shifted(direction.right, direction.up);
    return runsFrom(starts, direction, length);
}

/// The cells of every winning pair of runs among those marks.
constexpr CellSet winningRuns(CellSet marks)
{
    CellSet cells;
    for (const Direction &ofFour : lineDirections) {
        const CellSet fours = exactRuns(marks, ofFour, 4);
        if (fours.empty())
            continue;
        for (const Direction &ofThree : lineDirections) {
            const CellSet threes = exactRuns(marks, ofThree, 3);
            if (&ofThree != &ofFour && !threes.empty())
                cells |= fours | threes;
        }
    }
    return cells;
}

class Diamond : public MarkBoard {
public:
    using Move = Cell;

    static constexpr CellSet board =
        CellSet::rectangle(7, 7).where([](Cell cell) { return stepsFromCentre(cell) <= 3; });

    Diamond() : MarkBoard(board) {}

    CellSet legalMoves() const { return openCells(); }

    void play(Cell cell)
    {
        mark(cell);
        endTurn(!winningRuns(marksOf(mover())).empty());
    }

    Outcome outcome() const
    {
        return Outcome::byPattern(result(),
                                  phrase("Diamond", "A line of three and a line of four."),
                                  winningRuns(winnersMarks()).toVector());
    }

    BoardView view() const { return viewWith(crossAndRing); }
};

} // namespace gameverse::diamond
