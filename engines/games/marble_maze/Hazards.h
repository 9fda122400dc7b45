// The dangers that keep to a timetable. Each is a function of the room's clock, in seconds.
#pragma once

#include "realtime/Vector.h"

#include <cstdint>
#include <numbers>

namespace gameverse::marble_maze {

using solo::Vector;

inline constexpr double fullTurn = 2 * std::numbers::pi;

inline Vector heading(double angle)
{
    return {std::cos(angle), std::sin(angle)};
}

/// It runs to and fro along a rail, and slows at the ends.
struct Saw {
    static constexpr double radius = 0.42;

    Vector from;
    Vector to;
    double period = 1;
    double headStart = 0; ///< As a share of the period.

    Vector placeAt(double clock) const
    {
        return from + (to - from) * (0.5 - std::cos(fullTurn * (clock / period + headStart)) / 2);
    }
};

/// A bar that turns about its middle. It pushes, and does no harm by itself.
struct Rotor {
    static constexpr double halfWidth = 0.14;

    Vector hub;
    double reach = 1;
    double period = 1; ///< Negative for anticlockwise.

    double angleAt(double clock) const { return fullTurn * clock / period; }
};

enum class Spikes : std::uint8_t { Down, Stirring, Up };

/// The late spikes are half a round behind the early ones.
inline Spikes spikesAt(double clock, bool areLate)
{
    constexpr double round = 3;
    const double moment = std::fmod(clock + (areLate ? round / 2 : 0), round);
    if (moment < 1.4)
        return Spikes::Down;
    return moment < 2 ? Spikes::Stirring : Spikes::Up;
}

} // namespace gameverse::marble_maze
