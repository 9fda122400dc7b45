// A board in words. It says exactly what the view shows, so it gives no hidden piece away.
#pragma once

#include "core/Insight.h"

#include <QCoreApplication>

namespace gameverse {

/// What can be long comes as lines, whose order no move and no flip changes.
class BoardSpeech {
    Q_DECLARE_TR_FUNCTIONS(BoardSpeech)

public:
    /// What the move that is being entered makes of a cell.
    enum class Part : std::uint8_t { None, Picked, Destination, Threatened };
    using Kinds = std::vector<PieceKind>;

    /// A longer list of cells or moves goes on in the next line.
    static constexpr std::size_t mostInALine = 9;

    /// Its place, content and state, such as "b2, X, vanishes next".
    static QString describe(const BoardView &view, const CellView &cell, Part part = Part::None);
    static QString contentOf(const CellView &cell);
    /// Such as "white king on e1".
    static QString placed(const CellView &cell);
    static QString nameCells(const BoardView &view, const std::vector<Cell> &cells);
    /// What is on those cells, in their order, or nothing if all are empty.
    static QString namePieces(const BoardView &view, const std::vector<Cell> &cells);

    static QStringList readBoard(const BoardView &view, const Kinds &kinds = {});
    static QStringList readLegalMoves(const Position &position);
    static QString readRow(const BoardView &view, int row);
    /// The pieces on those cells, a kind at a time.
    static QStringList readPieces(const BoardView &view, const std::vector<Cell> &cells,
                                  const Kinds &kinds = {});
    /// Nothing in a game that does not tell.
    static QString readAttackers(const Position &position, Cell cell);
    /// Why no piece can be asked for, on a board that hides them.
    static QString marksAreHidden() { return tr("The marks are for you to remember."); }

private:
    static QString stateOf(const GroupView &group);
    static QString listOf(const QStringList &items);
    static QString readSparseRow(const BoardView &view, int row);
    static QString readOpenPoints(const Position &position);
    static QString readTokenMoves(const Position &position);
    static QStringList readGroups(const BoardView &view);
};

} // namespace gameverse
