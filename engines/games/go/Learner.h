// Play without reading ahead: the best-looking of the points that are noticed.
#pragma once

#include "core/Opponent.h"
#include "games/go/Go.h"

namespace gameverse::go {

/// Each is from 0 for never to 1000 for always.
struct Attention {
    int aimless = 0; ///< It makes any legal move, which may be a pass or fill its own eye.
    int nearby = 0;  ///< It notices a point within two lines of the last move.
    int distant = 0; ///< It notices any other point.
    int ataris = 0;  ///< It sees which chains are in atari.
    /// It keeps to sound openings, looks inside walls, and tells apart points that look alike.
    int care = 0;
};

/// None to resign.
std::optional<Move> moveByEye(const Go &game, const Attention &attention, SearchContext &thinking);

} // namespace gameverse::go
