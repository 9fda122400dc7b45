// The rules of Four-in-a-Row: discs fall into a frame of seven columns and six rows.
#pragma once

#include "core/Lines.h"
#include "core/MarkBoard.h"

namespace gameverse::four_in_a_row {

inline constexpr PerSide<Piece> discs{{'X', Side::First, "yellow-disc"},
                                      {'O', Side::Second, "red-pierced-disc"}};

class FourInARow : public MarkBoard {
public:
    using Move = Drop;

    static constexpr int columns = 7;
    static constexpr int rows = 6;
    static constexpr CellSet frame = CellSet::rectangle(columns, rows);

    FourInARow() : MarkBoard(frame) {}

    /// The lowest empty cell of each column that has one.
    CellSet landings() const
    {
        constexpr CellSet floor = CellSet::rectangle(columns, 1);
        return openCells() & (floor | takenCells().shifted(0, 1));
    }

    FixedList<Drop, columns> legalMoves() const { return dropsInOrder({0, 1, 2, 3, 4, 5, 6}); }

    FixedList<Drop, columns> dropsInOrder(const std::array<int, columns> &order) const
    {
        constexpr CellSet leftColumn = CellSet::rectangle(1, rows);
        const CellSet open = landings();
        FixedList<Drop, columns> drops;
        for (const int column : order) {
            for (const Cell landing : open &leftColumn.shifted(column, 0))
                drops.add({landing});
        }
        return drops;
    }

    void play(Drop drop)
    {
        mark(drop.landing);
        endTurn(hasRun(marksOf(mover()), 4));
    }

    Outcome outcome() const
    {
        return Outcome::byPattern(result(), runWins(4), cellsInRuns(winnersMarks(), 4).toVector());
    }

    BoardView view() const
    {
        BoardView view = viewWith(discs);
        view.style = BoardStyle::Frame;
        view.columnLabels = {"1", "2", "3", "4", "5", "6", "7"};
        for (CellView &place : view.cells) {
            place.name = phrase("FourInARow", "column %1, row %2")
                             .with(std::to_string(place.cell.column() + 1))
                             .with(std::to_string(place.cell.row() + 1));
            if (place.piece)
                place.pieceName = place.piece->owner == Side::First ? phrase("FourInARow", "yellow")
                                                                    : phrase("FourInARow", "red");
        }
        return view;
    }

    static std::vector<Message> effectsOf(Drop drop)
    {
        return {phrase("FourInARow", "The disc landed in row %1.")
                    .with(std::to_string(drop.landing.row() + 1))};
    }
};

} // namespace gameverse::four_in_a_row
