// A move that is chosen while the other side thinks, and played at once if it is then legal.
#pragma once

#include "core/Position.h"

#include <QCoreApplication>

namespace gameverse {

class Premove {
    Q_DECLARE_TR_FUNCTIONS(Premove)

public:
    /// Takes one of the player's pieces, and then where it is to go. Returns what to say, or
    /// nothing for a pick that is no part of a premove.
    QString pick(const BoardView &board, Side player, Cell cell);
    /// Empty if there is none.
    const std::vector<Cell> &cells() const { return m_cells; }
    bool isWhole() const { return m_cells.size() == 2; }
    void drop() { m_cells.clear(); }

    /// Of a whole one, unless it is not legal or could be more than one move. A pawn becomes a
    /// queen.
    std::optional<std::string> moveIn(const Position &position) const;

private:
    std::vector<Cell> m_cells;
};

} // namespace gameverse
