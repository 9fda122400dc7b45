#include "games/marble_maze/Room.h"

#include "realtime/LevelText.h"

#include <algorithm>
#include <stdexcept>

namespace gameverse::marble_maze {
namespace {

constexpr std::string_view grounds = ".#o_=~:<>^vxX";
constexpr std::string_view items = "*k+ut";

void require(bool condition, const std::string &what)
{
    if (!condition)
        throw std::logic_error("a room needs " + what);
}

std::vector<std::vector<double>> linesOf(const solo::LevelText &level, const std::string &name,
                                         std::size_t length)
{
    auto lines = level.numbers(name);
    for (const auto &line : lines)
        require(line.size() == length, std::to_string(length) + " numbers for each " + name);
    return lines;
}

/// A thing stands on the commonest of the safe grounds beside it.
Ground groundAmong(const std::string &neighbours)
{
    constexpr std::string_view bearing = "=~:<>^v.";
    if (neighbours.find_first_of(bearing) == std::string::npos)
        return Ground::Floor;
    return static_cast<Ground>(std::ranges::max(bearing, {}, [&neighbours](char ground) {
        return std::ranges::count(neighbours, ground);
    }));
}

void placeThing(Room &room, char symbol, Vector place)
{
    if (items.find(symbol) != std::string_view::npos)
        room.pickups.push_back({static_cast<Item>(symbol), place});
    else if (symbol == 'S')
        room.start = place;
    else if (symbol == 'E')
        room.exit = place;
    else if (symbol == 'G')
        room.guardian = place;
    else if (symbol == 'C')
        room.lairs.push_back(place);
    else if (symbol == 'B')
        room.bumpers.push_back(place);
    else
        require(false, std::string("a known symbol in place of ") + symbol);
}

void readMap(Room &room, const std::vector<std::string> &rows)
{
    require(rows.size() == rowCount && rows.front().size() == columnCount, "24 by 15 tiles");
    for (std::size_t tile = 0; tile < tileCount; ++tile) {
        const std::size_t row = tile / columnCount;
        const std::size_t column = tile % columnCount;
        const char symbol = rows[row][column];
        const bool isRim = row % (rowCount - 1) == 0 || column % (columnCount - 1) == 0;
        require(!isRim || symbol == '#', "a wall all round");
        if (grounds.find(symbol) != std::string_view::npos) {
            room.ground[tile] = static_cast<Ground>(symbol);
            continue;
        }
        room.ground[tile] = groundAmong({rows[row][column - 1], rows[row][column + 1],
                                         rows[row - 1][column], rows[row + 1][column]});
        placeThing(room, symbol, middleOf(tile));
    }
}

} // namespace

std::size_t tileAt(Vector place)
{
    return static_cast<std::size_t>(std::clamp(static_cast<int>(place.y), 0, rowCount - 1)
                                        * columnCount
                                    + std::clamp(static_cast<int>(place.x), 0, columnCount - 1));
}

Vector middleOf(std::size_t tile)
{
    const std::size_t row = tile / columnCount;
    return {static_cast<double>(tile % columnCount) + 0.5, static_cast<double>(row) + 0.5};
}

Vector beltDirection(Ground ground)
{
    switch (ground) {
    case Ground::BeltLeft:
        return {-1, 0};
    case Ground::BeltRight:
        return {1, 0};
    case Ground::BeltUp:
        return {0, -1};
    case Ground::BeltDown:
        return {0, 1};
    default:
        return {};
    }
}

Room::Room(std::string_view text)
{
    const solo::LevelText level(text);
    readMap(*this, level.rows);
    require(start != Vector{}, "a start");
    require(exit.has_value() != guardian.has_value(), "an exit or a guardian");

    const auto pars = linesOf(level, "par", 1);
    require(pars.size() == 1, "one par");
    par = pars[0][0];
    for (const auto &line : linesOf(level, "saw", 6)) {
        require(line[4] > 0, "a period for each saw");
        saws.push_back(
            {{line[0] + 0.5, line[1] + 0.5}, {line[2] + 0.5, line[3] + 0.5}, line[4], line[5]});
    }
    for (const auto &line : linesOf(level, "rotor", 4)) {
        require(line[2] > 0 && line[3] != 0, "a reach and a period for each rotor");
        rotors.push_back({{line[0] + 0.5, line[1] + 0.5}, line[2], line[3]});
    }
}

std::vector<Room> designedRooms()
{
    const std::vector<std::string_view> texts{
#include "Levels.inc"
    };
    return {texts.begin(), texts.end()};
}

} // namespace gameverse::marble_maze
