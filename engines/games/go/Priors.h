// What knowledge of the game says about each move, before any playout has tried it.
#pragma once

#include "games/go/Board.h"
#include "games/go/Shapes.h"

namespace gameverse::go {

/// Knowledge in the coin of the search: so many imaginary playouts won and lost.
struct Prior {
    int wins = 0;
    int losses = 0;
};

class Priors {
public:
    /// The board must outlive this.
    explicit Priors(const Board &board);

    /// Of a legal move.
    Prior of(Point point) const;

private:
    void measureFrom(Point lastMove);
    void weighAtari(Point chain);
    void weighTwoLiberties(Point chain);
    void weighPlace(Point point, Prior &prior) const;

    const Board &m_board;
    const Shapes &m_shapes = Shapes::table();
    PointMap<Prior> m_tactics;
    PointMap<std::uint8_t> m_distances; ///< From the last move, or 0 if that is far.
};

/// Whether any stone is within so many steps along the lines.
bool hasStoneNear(const Board &board, Point point, int steps);

} // namespace gameverse::go
