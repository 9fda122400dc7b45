// A room as it is designed, before anything in it moves. A tile is one unit wide.
#pragma once

#include "games/marble_maze/Hazards.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace gameverse::marble_maze {

inline constexpr int columnCount = 24;
inline constexpr int rowCount = 15;
inline constexpr int tileCount = columnCount * rowCount;
inline constexpr double marbleRadius = 0.32;
inline constexpr double bumperRadius = 0.45;

template <class Value>
using PerTile = std::array<Value, tileCount>;

/// The number of the tile at a place, or of the nearest one.
std::size_t tileAt(Vector place);
Vector middleOf(std::size_t tile);

/// Each is the character that stands for it in a room's map.
enum class Ground : char {
    Floor = '.',
    Wall = '#',
    Pit = 'o',
    Chasm = '_',
    Cracked = '=',
    Ice = '~',
    Sand = ':',
    BeltLeft = '<',
    BeltRight = '>',
    BeltUp = '^',
    BeltDown = 'v',
    EarlySpikes = 'x',
    LateSpikes = 'X',
};

/// Nothing, for any ground but a belt.
Vector beltDirection(Ground ground);

constexpr bool hasSpikes(Ground ground)
{
    return ground == Ground::EarlySpikes || ground == Ground::LateSpikes;
}

enum class Item : char { Gem = '*', Key = 'k', Heart = '+', Shield = 'u', Hourglass = 't' };

struct Pickup {
    Item item = Item::Gem;
    Vector place;
};

struct Room {
    /// Throws std::logic_error for a text that is not a room.
    explicit Room(std::string_view text);

    Ground groundAt(Vector place) const { return ground[tileAt(place)]; }

    PerTile<Ground> ground{};
    double par = 0; ///< The seconds after which no time bonus is left.
    Vector start;
    std::optional<Vector> exit; ///< A room has either this or a guardian.
    std::optional<Vector> guardian;
    std::vector<Vector> lairs; ///< A chaser starts from each.
    std::vector<Vector> bumpers;
    std::vector<Pickup> pickups;
    std::vector<Saw> saws;
    std::vector<Rotor> rotors;
};

/// The game's own rooms, in order.
std::vector<Room> designedRooms();

} // namespace gameverse::marble_maze
