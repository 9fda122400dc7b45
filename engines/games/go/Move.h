// A step of a game of Go: a stone or a pass, or a part in settling which stones are dead.
#pragma once

#include "core/MoveForm.h"
#include "games/go/Point.h"

#include <vector>

namespace gameverse::go {

struct Move {
    enum class Kind : std::uint8_t { Pass, Stone, MarkDead, MarkAlive, Agree, Resume };

    /// A pass, for noPoint.
    static Move at(Point point) { return {point == noPoint ? Kind::Pass : Kind::Stone, point}; }

    Kind kind = Kind::Pass;
    Point point = noPoint;
    std::vector<Point> dead; ///< What is agreed to, row by row from a1.
};

Picks picksOf(const Move &move);
const MoveForm &formOf(const Move &move);

} // namespace gameverse::go
