// The parts of the picture, from the floor upwards.
#pragma once

#include "features/arcade/marble_maze/Canvas.h"
#include "games/marble_maze/MarbleMaze.h"

namespace gameverse::marble_maze {

/// Where the spirit level is set into the top wall.
inline constexpr Vector spiritLevelPlace{columnCount / 2.0, 0.52};
inline constexpr double spiritLevelRadius = 0.42;

/// All that never moves.
void paintRoom(const Canvas &canvas, const Room &room);
/// Belts, spikes, cracks and the exit.
void paintFloorWorks(const Canvas &canvas, const MarbleMaze &game, double fraction);
void paintPickups(const Canvas &canvas, const MarbleMaze &game);
void paintDangers(const Canvas &canvas, const MarbleMaze &game, double fraction);
void paintMarble(const Canvas &canvas, const MarbleMaze &game, double fraction);
void paintTilt(const Canvas &canvas, const MarbleMaze &game, double fraction);
void paintBursts(const Canvas &canvas, const MarbleMaze &game);

} // namespace gameverse::marble_maze
