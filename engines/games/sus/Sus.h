// The rules of SUS: one side writes S, the other U, and whoever completes S-U-S scores.
#pragma once

#include "core/Lines.h"
#include "core/MarkBoard.h"

namespace gameverse::sus {

inline constexpr PerSide<Piece> letters{{'S', Side::First}, {'U', Side::Second}};

class Sus : public MarkBoard {
public:
    using Move = Cell;

    Sus() : MarkBoard(three_by_three::cells) {}

    CellSet legalMoves() const { return openCells(); }

    void play(Cell cell)
    {
        for (const CellSet line : three_by_three::lines) {
            if (completes(line, mover(), cell)) {
                ++m_points[mover()];
                m_scoringCells[mover()] |= line;
            }
        }
        mark(cell);
        if (emptyCells().empty())
            finish(resultByPoints(m_points));
        endTurn(false);
    }

    Outcome outcome() const
    {
        const Side leader = winnerOf(result()).value_or(Side::First);
        return Outcome::byPoints(result(), m_points, m_scoringCells[leader].toVector());
    }

    BoardView view() const { return viewWith(letters); }

    std::vector<Message> effectsOf(Cell cell) const
    {
        const int points = pointsFor(mover(), cell);
        return points > 0 ? std::vector{pointsScored(points)} : std::vector<Message>();
    }

    Points points() const { return m_points; }

    /// What that side would score by writing in an empty cell.
    int pointsFor(Side side, Cell cell) const
    {
        return static_cast<int>(std::ranges::count_if(
            three_by_three::lines, [&](CellSet line) { return completes(line, side, cell); }));
    }

private:
    bool completes(CellSet line, Side side, Cell cell) const
    {
        PerSide<CellSet> written{marksOf(Side::First), marksOf(Side::Second)};
        written[side].add(cell);
        const Cell middle = *std::next(line.begin());
        return line.contains(cell) && written.second.contains(middle)
            && written.first.containsAll(line - CellSet{middle});
    }

    Points m_points;
    PerSide<CellSet> m_scoringCells;
};

} // namespace gameverse::sus
