// A point or a direction on a field.
#pragma once

#include <cmath>

namespace gameverse::solo {

struct Vector {
    double x = 0;
    double y = 0;

    constexpr Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
    constexpr Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
    constexpr Vector operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr double dot(Vector other) const { return x * other.x + y * other.y; }
    double length() const { return std::sqrt(dot(*this)); }
    /// Nothing stays nothing.
    Vector withLength(double wanted) const
    {
        return *this * (length() > 0 ? wanted / length() : 0);
    }

    bool operator==(const Vector &) const = default;
};

/// Where something was at the last two steps, so that it can be painted in between.
struct Motion {
    Vector before;
    Vector now;

    constexpr void moveTo(Vector place) { *this = {now, place}; }
    constexpr void jumpTo(Vector place) { *this = {place, place}; }
    constexpr Vector at(double fraction) const { return before + (now - before) * fraction; }
};

} // namespace gameverse::solo
