// A level's tiles as they are now: with holes in them, and perhaps with the exit.
#pragma once

#include "games/gold_runner/Level.h"

#include <algorithm>

namespace gameverse::gold_runner {

inline constexpr int holeTicks = 330;
inline constexpr int warningTicks = 90;

struct Hole {
    Spot spot;
    int ticksLeft = holeTicks;
    bool isPlugged = false; ///< By a guard, whose head then serves as a floor.
};

struct Ground {
    const Level *level = nullptr;
    std::vector<Hole> holes;
    bool showsExit = false;

    /// As it will be once every hole has closed.
    Ground mended() const { return {.level = level, .showsExit = showsExit}; }

    const Hole *holeAt(Spot spot) const
    {
        const auto hole = std::ranges::find(holes, spot, &Hole::spot);
        return hole == holes.end() ? nullptr : &*hole;
    }

    bool isOpenHole(Spot spot) const
    {
        const Hole *hole = holeAt(spot);
        return hole != nullptr && !hole->isPlugged;
    }

    Tile at(Spot spot) const
    {
        const Tile tile = level->at(spot);
        if (tile == Tile::Exit)
            return showsExit ? Tile::Ladder : Tile::Air;
        return tile == Tile::Brick && isOpenHole(spot) ? Tile::Air : tile;
    }

    bool allowsDigging(Spot spot) const
    {
        const Tile above = at(spot + upward);
        return level->at(spot) == Tile::Brick && holeAt(spot) == nullptr
            && (above == Tile::Air || above == Tile::Bar);
    }
};

} // namespace gameverse::gold_runner
