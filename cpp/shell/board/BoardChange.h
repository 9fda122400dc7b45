// What a move has done to the pieces, read from the boards before and after it.
#pragma once

#include "core/BoardView.h"

namespace gameverse {

struct BoardChange {
    struct Taken {
        Cell cell;
        Piece piece;
    };

    /// It is empty unless the second board follows from the first.
    static BoardChange between(const BoardView &before, const BoardView &after);

    std::vector<Taken> taken;
    std::optional<Cell> crowned; ///< Where a piece has arrived as another.
};

} // namespace gameverse
