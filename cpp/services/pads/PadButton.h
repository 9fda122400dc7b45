// A gamepad's buttons. They go by their places, as their letters differ from one maker to the next.
#pragma once

#include <cstdint>

namespace gameverse {

enum class PadButton : std::uint8_t {
    None,
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick, ///< Pressed in, as is the next.
    RightStick,
    Select,
    Start,
};

constexpr bool isDirection(PadButton button)
{
    return button >= PadButton::Up && button <= PadButton::Right;
}

/// Whose names are printed on the buttons.
enum class PadStyle : std::uint8_t { Xbox, PlayStation, Nintendo };

struct PadPress {
    int pad = 0; ///< From 0. A pad keeps its number until it is unplugged.
    PadButton button = PadButton::None;
    bool isByStick = false; ///< The left stick gives directions too.

    bool operator==(const PadPress &) const = default;
};

} // namespace gameverse
