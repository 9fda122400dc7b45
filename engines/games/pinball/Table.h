// Where everything on the table is, as read from its level file.
#pragma once

#include "realtime/Vector.h"

#include <vector>

namespace gameverse::pinball {

using solo::Vector;

inline constexpr double ballRadius = 1.4;
/// Every wall reaches this far to either side of its line.
inline constexpr double wallRadius = 0.5;

using Outline = std::vector<Vector>;

struct Segment {
    Vector from;
    Vector to;

    Vector middle() const { return (from + to) * 0.5; }
    Vector nearestTo(Vector place) const;
};

struct Circle {
    Vector centre;
    double radius = 0;
};

struct Slingshot {
    Segment face;
    Vector back;
};

struct FlipperMount {
    static constexpr double pivotRadius = 1.2;
    static constexpr double tipRadius = 0.65;
    /// In radians below the level.
    static constexpr double restAngle = 0.52;
    static constexpr double raisedAngle = -0.44;

    Vector pivot;
    double length = 0;
    double direction = 1; ///< 1 if it points to the right, and -1 if to the left.

    Vector tipAt(double angle) const
    {
        return pivot + Vector{direction * std::cos(angle), std::sin(angle)} * length;
    }
};

struct TableLayout {
    struct Plunger {
        Vector place;
        double weakest = 0;
        double strongest = 0;
    };
    struct Lane {
        Vector place;
        double pull = 0; ///< How far the plunger is drawn to reach it, from 0 to 1.
    };
    struct Arrow {
        Vector place;
        double degrees = 0;
    };

    Vector size;
    Outline floor;
    std::vector<Outline> blocks;
    std::vector<Outline> walls; ///< Unlike the floor and the blocks, they are not closed.
    Outline guard;              ///< Keeps a ball in play out of the plunger's lane.
    double entrance = 0;
    Segment gate;
    Plunger plunger;
    std::vector<Lane> lanes;
    std::vector<Vector> inlanes;
    std::vector<Vector> outlanes;
    std::vector<Vector> orbits;
    std::vector<Circle> bumpers;
    std::vector<Slingshot> slingshots;
    std::vector<Segment> targets;
    Vector hole;
    Vector holeThrow;
    std::vector<FlipperMount> flippers; ///< The left one, and the right one.
    std::vector<Arrow> arrows;          ///< In the order of Shot.
    Circle dial;
    Vector saverLamp;
};

const TableLayout &starfall();

} // namespace gameverse::pinball
