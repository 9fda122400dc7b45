// Places on the map, and a figure that strides from one to the next.
#pragma once

#include "realtime/Vector.h"

#include <array>
#include <cstdint>
#include <cstdlib>

namespace gameverse::gold_runner {

/// A cell, counted from the top left, or the step from one cell to another.
struct Spot {
    int x = 0;
    int y = 0;

    constexpr Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    constexpr Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    constexpr Spot operator*(int factor) const { return {x * factor, y * factor}; }
    int length() const { return std::abs(x) + std::abs(y); }
    constexpr solo::Vector centre() const { return {x + 0.5, y + 0.5}; }

    bool operator==(const Spot &) const = default;
};

inline constexpr Spot upward{0, -1};
inline constexpr Spot downward{0, 1};
inline constexpr std::array<Spot, 4> directions{{upward, downward, {-1, 0}, {1, 0}}};

inline constexpr int ticksPerSecond = 60; ///< At the normal speed.
inline constexpr int strideLength = 60;
inline constexpr int runnerPace = 5;
inline constexpr int guardPace = 4;
inline constexpr int strideTicks = strideLength / runnerPace; ///< The runner's.

struct Walker {
    Spot from;
    Spot to;          ///< The same as from, while it stands.
    int progress = 0; ///< Out of strideLength.
    int facing = 1;
    bool isFalling = false;
    bool hasJustArrived = false; ///< So it may be between two strides, and not at rest.

    static constexpr Walker at(Spot spot) { return {.from = spot, .to = spot}; }

    bool isStanding() const { return from == to; }
    Spot heading() const { return to - from; }
    Spot nearest() const { return 2 * progress < strideLength ? from : to; }
    /// With strideLength to a cell.
    Spot finePlace() const { return from * strideLength + heading() * progress; }
    solo::Vector centre() const
    {
        return from.centre()
            + (to.centre() - from.centre()) * (static_cast<double>(progress) / strideLength);
    }

    void begin(Spot direction, bool falls)
    {
        to = from + direction;
        isFalling = falls;
        if (direction.x != 0)
            facing = direction.x;
    }
    void turnBack()
    {
        std::swap(from, to);
        progress = strideLength - progress;
    }
    void advance(int pace)
    {
        progress += isStanding() ? 0 : pace;
        hasJustArrived = progress >= strideLength;
        if (hasJustArrived) {
            from = to;
            progress = 0;
        }
    }
};

} // namespace gameverse::gold_runner
