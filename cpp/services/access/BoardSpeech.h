// A board in words. It says exactly what the view shows, so it gives no hidden piece away.
#pragma once

#include "core/Position.h"

#include <QCoreApplication>

namespace gameverse {

class BoardSpeech {
    Q_DECLARE_TR_FUNCTIONS(BoardSpeech)

public:
    /// What the move that is being entered makes of a cell.
    enum class Part : std::uint8_t { None, Picked, Destination, Threatened };

    /// Its place, content and state, such as "b2, X, vanishes next".
    static QString describe(const BoardView &view, const CellView &cell, Part part = Part::None);
    static QString readBoard(const BoardView &view);
    static QString readLegalMoves(const Position &position);
    static QString readRow(const BoardView &view, int row);
    static QString readPieces(const BoardView &view, Side side);
    /// Nothing in a game that does not tell.
    static QString readAttackers(const Position &position, Cell cell);
    static QString nameCells(const BoardView &view, const std::vector<Cell> &cells);

private:
    static QString contentOf(const CellView &cell);
    static QString stateOf(const GroupView &group);
    static QString listOf(const QStringList &items);
    static QString placed(const CellView &cell);
    static QString readSparseRow(const BoardView &view, int row);
    static QString readOpenPoints(const Position &position);
    static QStringList readGroups(const BoardView &view);
};

} // namespace gameverse
