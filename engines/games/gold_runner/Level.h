// A level as it is before anyone digs, and the ways through it.
#pragma once

#include "games/gold_runner/Walker.h"

#include <bitset>
#include <string>
#include <vector>

namespace gameverse::gold_runner {

inline constexpr int columns = 26;
inline constexpr int rows = 16;
inline constexpr std::size_t cellCount = std::size_t{columns} * rows;

constexpr bool isOnMap(Spot spot)
{
    return spot.x >= 0 && spot.x < columns && spot.y >= 0 && spot.y < rows;
}

constexpr std::size_t indexOf(Spot spot)
{
    return static_cast<std::size_t>(spot.y) * columns + static_cast<std::size_t>(spot.x);
}

/// An Exit is air until the last gold is taken, and then a ladder for the runner alone.
enum class Tile : std::uint8_t { Air, Brick, Rock, Ladder, Bar, Exit };

constexpr bool isSolid(Tile tile)
{
    return tile == Tile::Brick || tile == Tile::Rock;
}

/// The ground is a Level or a Ground.
template <class Terrain>
bool givesFooting(const Terrain &ground, Spot spot)
{
    const Tile here = ground.at(spot);
    const Tile below = ground.at(spot + downward);
    return here == Tile::Ladder || here == Tile::Bar || below == Tile::Ladder || isSolid(below);
}

/// For a figure that is not falling.
template <class Terrain>
bool allowsStep(const Terrain &ground, Spot spot, Spot direction)
{
    return !isSolid(ground.at(spot + direction))
        && (direction != upward || ground.at(spot) == Tile::Ladder);
}

/// Whether that step lets go of everything.
template <class Terrain>
bool isDrop(const Terrain &ground, Spot spot, Spot direction)
{
    return direction == downward && ground.at(spot) != Tile::Ladder
        && ground.at(spot + downward) != Tile::Ladder;
}

class Level {
public:
    /// Throws std::logic_error for a text that is not a level.
    explicit Level(std::string_view text);

    /// Beyond the map there is rock.
    Tile at(Spot spot) const { return isOnMap(spot) ? m_tiles[indexOf(spot)] : Tile::Rock; }

    const std::string &name() const { return m_name; }
    int parSeconds() const { return m_parSeconds; }
    Spot start() const { return m_start; }
    Spot exit() const { return m_exit; }
    const std::vector<Spot> &posts() const { return m_posts; }
    const std::vector<Spot> &gold() const { return m_gold; }

    /// Whether one can walk there from the start, and back again, without digging.
    bool isOnTheRound(Spot spot) const { return m_round[indexOf(spot)]; }
    /// The first step of the shortest way to the goal, or to the nearest place that has a way.
    Spot stepTowards(Spot from, Spot goal) const;

private:
    void read(char symbol, Spot spot);
    void findSteps();
    /// Calls visit(spot, firstStep) for each place in reach, nearest first, while it returns true.
    template <class Visit>
    void explore(Spot from, Visit visit) const;

    std::string m_name;
    int m_parSeconds = 0;
    std::array<Tile, cellCount> m_tiles{};
    std::array<std::bitset<directions.size()>, cellCount> m_steps{};
    std::bitset<cellCount> m_round;
    Spot m_start{-1, -1};
    Spot m_exit{-1, -1};
    std::vector<Spot> m_posts;
    std::vector<Spot> m_gold;
};

std::vector<std::string_view> designedLevels();
int levelCount();
/// Counted from 1.
std::string_view levelText(int number);

} // namespace gameverse::gold_runner
