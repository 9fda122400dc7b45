// The rules of Ultimate XO: nine small boards, each of which is one cell of a big one.
#pragma once

#include "core/BoardGame.h"
#include "core/Lines.h"

namespace gameverse::ultimate_xo {

/// A small board is named by its Cell on the big board; a move is a Cell of all 9 by 9.
class Ultimate {
public:
    using Move = Cell;

    enum class NextBoard : std::uint8_t { Send, Stay };

    explicit Ultimate(NextBoard rule) : m_rule(rule) {}

    Result result() const { return m_result; }
    Turn turn() const { return m_result == Result::Ongoing ? turnOf(m_mover) : Turn::None; }

    FixedList<Cell, 81> legalMoves() const
    {
        FixedList<Cell, 81> moves;
        for (const Cell board : m_inPlay) {
            for (const Cell place : emptyPlaces(board))
                moves.add(cellAt(board, place));
        }
        return moves;
    }

    void play(Cell cell)
    {
        const Cell board = boardOf(cell);
        CellSet &marks = m_marks[indexOf(board)][m_mover];
        marks.add(placeOf(cell));
        if (hasRun(marks, 3))
            m_won[m_mover].add(board);
        else if (emptyPlaces(board).empty())
            m_tied.add(board);

        const Cell next = m_rule == NextBoard::Send ? placeOf(cell) : board;
        m_inPlay = openBoards().contains(next) ? CellSet{next} : openBoards();
        if (hasRun(m_won[m_mover], 3)) {
            m_result = winFor(m_mover);
            m_inPlay = {};
        } else if (m_inPlay.empty()) {
            m_result = Result::Draw;
        }
        m_mover = opposite(m_mover);
    }

    Outcome outcome() const;
    BoardView view() const;
    std::optional<Message> refusal(const Picks &picks) const;
    std::vector<Message> effectsOf(Cell cell) const;

    CellSet boardsWonBy(Side side) const { return m_won[side]; }
    CellSet tiedBoards() const { return m_tied; }
    CellSet boardsInPlay() const { return m_inPlay; }
    CellSet openBoards() const
    {
        return three_by_three::cells - m_won.first - m_won.second - m_tied;
    }
    const PerSide<CellSet> &marksOn(Cell board) const { return m_marks[indexOf(board)]; }
    CellSet emptyPlaces(Cell board) const
    {
        return three_by_three::cells - marksOn(board).first - marksOn(board).second;
    }

private:
    static Cell boardOf(Cell cell) { return {cell.column() / 3, cell.row() / 3}; }
    static Cell placeOf(Cell cell) { return {cell.column() % 3, cell.row() % 3}; }
    static Cell cellAt(Cell board, Cell place)
    {
        return {board.column() * 3 + place.column(), board.row() * 3 + place.row()};
    }
    /// In reading order.
    static std::size_t indexOf(Cell board)
    {
        const int index = (2 - board.row()) * 3 + board.column();
        return static_cast<std::size_t>(index);
    }
    static Message nameOf(Cell board);

    CellSet decidingBoards() const { return cellsInRuns(m_won[opposite(m_mover)], 3); }
    GroupView viewOfBoard(Cell board) const;

    std::array<PerSide<CellSet>, 9> m_marks;
    PerSide<CellSet> m_won;
    CellSet m_tied;
    CellSet m_inPlay = three_by_three::cells;
    NextBoard m_rule;
    Side m_mover = Side::First;
    Result m_result = Result::Ongoing;
};

} // namespace gameverse::ultimate_xo
