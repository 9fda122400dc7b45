// The rules of Obstacle Tic-Tac-Toe: four in a line, while chance blocks two cells a round.
#pragma once

#include "core/Lines.h"
#include "core/MarkBoard.h"

namespace gameverse::obstacle_tic_tac_toe {

class Obstacle : public MarkBoard {
public:
    using Move = Cell;

    Obstacle() : MarkBoard(CellSet::rectangle(6, 6)) {}

    Turn turn() const { return m_obstaclesDue > 0 ? Turn::Chance : MarkBoard::turn(); }

    CellSet legalMoves() const { return openCells() - m_blocked; }

    void play(Cell cell)
    {
        if (m_obstaclesDue > 0) {
            m_blocked.add(cell);
            --m_obstaclesDue;
        } else {
            mark(cell);
            endTurn(hasRun(marksOf(mover()), 4));
            m_obstaclesDue = !isOver() && mover() == Side::First ? 2 : 0;
        }
        if (!isOver() && legalMoves().empty())
            finish(Result::Draw);
    }

    Outcome outcome() const
    {
        return Outcome::byPattern(result(), runWins(4), cellsInRuns(winnersMarks(), 4).toVector());
    }

    BoardView view() const
    {
        BoardView view = viewWith(crossAndRing);
        for (const Cell cell : m_blocked)
            view.at(cell).blocked = true;
        return view;
    }

    std::optional<Message> refusal(const Picks &picks) const
    {
        if (!m_blocked.contains(picks.cells.front()))
            return std::nullopt;
        return phrase("Obstacle", "%1 is blocked by an obstacle.").with(picks.cells.front().name());
    }

    std::vector<Message> effectsOf(Cell cell) const
    {
        if (m_obstaclesDue == 0)
            return {};
        return {phrase("Obstacle", "An obstacle fell on %1.").with(cell.name())};
    }

private:
    CellSet m_blocked;
    int m_obstaclesDue = 0;
};

} // namespace gameverse::obstacle_tic_tac_toe
