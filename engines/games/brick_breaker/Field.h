// The measures of Brick Breaker's field, from its top left.
#pragma once

#include "realtime/Vector.h"

namespace gameverse::brick_breaker {

using solo::Vector;

namespace field {

inline constexpr double width = 800;
inline constexpr double height = 600;
inline constexpr double frame = 10; ///< How thick the sides and the ceiling are.
inline constexpr double left = frame;
inline constexpr double right = width - frame;
inline constexpr double top = frame;

inline constexpr int columns = 13;
inline constexpr int rows = 14;
inline constexpr double brickWidth = (right - left) / columns;
inline constexpr double brickHeight = 26;

inline constexpr double paddleTop = 546;
inline constexpr double paddleHeight = 16;
inline constexpr double ballRadius = 7;
/// How far down a ball's centre is when it touches the paddle.
inline constexpr double returnLine = paddleTop - ballRadius;

} // namespace field
} // namespace gameverse::brick_breaker
