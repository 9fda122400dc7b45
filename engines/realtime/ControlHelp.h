// What some controls do in a real-time game. A game is given only the controls that it lists.
#pragma once

#include "core/Message.h"
#include "realtime/Input.h"

#include <vector>

namespace gameverse {

struct ControlHelp {
    std::vector<Control> controls; ///< None for the mouse.
    Message keys;
    Message action;
    bool isFeatured = true; ///< It is in the footer as well as the help.
    /// Otherwise a stick or a thumb holds only the direction that it leans towards most.
    bool takesDiagonals = true;
};

} // namespace gameverse
