// Area counting: a colour has its living stones, and the points that only they surround.
#pragma once

#include "games/go/Board.h"

namespace gameverse::go {

struct Area {
    Area(const Board &board, const PointSet &dead);

    int blackLead() const { return points.first - points.second; }

    PointMap<Colour> owners;
    PerSide<int> points;
};

} // namespace gameverse::go
